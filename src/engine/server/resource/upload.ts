import { createHash, randomBytes } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fileTypeFromFile } from 'file-type';
import type { Field } from '../../contract/catalog';
import { M4V, type FileInfo } from '../../contract/kinds/file';
import { DecoderBusy, prepareImage, TooManyPixels } from '../adapters/images';
import type { App } from '../core/app';
import { Failure, tooLarge } from '../core/failure';
import { newKey } from '../core/keyring';
import type { Work } from '../core/work';
import { writeSealed } from '../sealing/files';
import { soundTypeOf } from './sound-containers';

/** What a file field's column holds, as JSON. */
export interface StoredFile extends Omit<FileInfo, 'thumbnail'> {
  key: string;
  thumbnail?: { key: string; size: number };
  /** What the content and the thumbnail are sealed under, if they are. */
  secret?: string;
}

export const keysOf = (file: StoredFile): string[] => (file.thumbnail ? [file.key, file.thumbnail.key] : [file.key]);

export const incomingFolder = (app: App): string => join(app.settings.DATA_DIR, 'incoming');

const ZIP_START = 'PK\x03\x04';
const SEALED = '.sealed';

/** What detection calls a type that players know by another name. */
const USUAL_TYPES: Record<string, string> = {
  [M4V]: 'video/mp4',
  'audio/x-m4a': 'audio/mp4',
  'audio/ogg; codecs=opus': 'audio/ogg',
};

const cleanName = (name: string): string =>
  [...name.replace(/[\p{Cc}\p{Cs}/\\]/gu, '_')].slice(-255).join('') || 'file';

/** A received file. It leaves nothing behind at `release()`, unless a committed row has claimed it. */
export class Upload implements StoredFile {
  readonly key = randomBytes(16).toString('hex');
  readonly name: string;
  /** Where the file waits until it is stored. */
  readonly path: string;
  /** Found from the content; the name and the declared type say nothing. */
  type = 'application/octet-stream';
  size = 0;
  sha256 = '';
  thumbnail?: { key: string; size: number };
  secret?: string;
  readonly #app: App;
  #stored = false;
  #claimed = false;

  constructor(app: App, name: string) {
    this.#app = app;
    this.name = cleanName(name);
    this.path = join(incomingFolder(app), this.key);
  }

  async receive(content: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<this> {
    await mkdir(dirname(this.path), { recursive: true });
    const hash = createHash('sha256');
    let size = 0;
    async function* measured(): AsyncIterable<Buffer> {
      for await (const chunk of content) {
        size += chunk.length;
        hash.update(chunk);
        yield chunk;
      }
    }
    await pipeline(measured, createWriteStream(this.path, { mode: 0o600 }));
    this.size = size;
    this.sha256 = hash.digest('hex');
    this.type = (await fileTypeFromFile(this.path).catch(() => undefined))?.mime ?? this.type;
    this.type = USUAL_TYPES[this.type] ?? this.type;
    return this;
  }

  /** Detection names a zip after what it holds, such as a Java archive. Where a zip is asked for, it is a zip. */
  async judgeAsZip(): Promise<void> {
    const start = await text(createReadStream(this.path, { end: ZIP_START.length - 1 }));
    if (start === ZIP_START) this.type = 'application/zip';
  }

  async judgeAsSound(): Promise<void> {
    this.type = (await soundTypeOf(this.path, this.type)) ?? this.type;
  }

  /** Makes the thumbnail and strips the metadata. False if the picture does not decode. */
  async prepareAsImage(field?: Pick<Field, 'name' | 'maxBytes'>): Promise<boolean> {
    const prepared = await prepareImage(this.path, field?.maxBytes).catch((error: unknown) => {
      if (error instanceof TooManyPixels)
        throw tooLarge({ msg: 'TOO_MANY_PIXELS', param: field?.name, args: error.sizes });
      if (error instanceof DecoderBusy) throw new Failure(429, 'PICTURES_BUSY');
      return undefined;
    });
    if (!prepared) return false;
    if (prepared.cleaned) await this.receive([prepared.cleaned]);
    this.thumbnail = { key: `${this.key}-thumbnail`, size: prepared.thumbnail.length };
    await writeFile(`${this.path}-thumbnail`, prepared.thumbnail, { mode: 0o600 });
    return true;
  }

  /** Call it before the write, so that no committed row lacks its file and no other writer waits for it. */
  async store({ sealed }: Pick<Field, 'sealed'> = {}): Promise<void> {
    this.#stored = true;
    if (sealed) this.secret = newKey();
    for (const { key, size } of this.thumbnail ? [this, this.thumbnail] : [this]) {
      const path = join(dirname(this.path), key);
      if (sealed) {
        await writeSealed({ key, size, secret: this.secret }, createReadStream(path), path + SEALED);
        await rename(path + SEALED, path);
      }
      await this.#app.files.put(key, path);
    }
  }

  /** Keeps the file if `work` commits. Returns the column's value. */
  async claim(work: Work, field: Pick<Field, 'sealed'> = {}): Promise<string> {
    if (!this.#stored) await this.store(field);
    if (field.sealed && !this.secret)
      throw new Error('A file of a sealed field was stored plain. Pass the field to `store`.');
    this.#claimed = true;
    work.onRollback(() => (this.#claimed = false));
    await work.db
      .insertInto('storedFile')
      .values(keysOf(this).map((key) => ({ key })))
      .execute();
    const { key, name, type, size, sha256, thumbnail, secret } = this;
    return JSON.stringify({ key, name, type, size, sha256, thumbnail, secret } satisfies StoredFile);
  }

  async release(): Promise<void> {
    for (const key of keysOf(this)) {
      await rm(join(dirname(this.path), key), { force: true });
      if (this.#stored && !this.#claimed) await this.#app.files.remove(key);
    }
  }
}
