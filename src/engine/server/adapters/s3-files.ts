import { createReadStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { paginateListObjectsV2, S3, type CompletedPart } from '@aws-sdk/client-s3';
import type { Settings } from '../core/settings';
import { FileStoreError, type ByteRange, type FileStore, type ListedFile } from './file-store';

// The SDK is bundled, so its notice about the Node versions of its future releases would only break the JSON log.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const PART_BYTES = 256 * 1024 * 1024;

function failed(cause: Error & { code?: string }): never {
  throw new FileStoreError(`The S3 store failed: ${cause.code ?? cause.name} ${cause.message}`, { cause });
}

/** The answer can come before the stream has ended. To destroy it then would leave the request, and its socket, open. */
const sending = <T>(content: Readable, send: (content: Readable) => Promise<T>): Promise<T> =>
  send(content).catch((error: unknown) => {
    content.destroy();
    throw error;
  });

/** Files in a bucket of any S3-compatible store. */
export class S3Files implements FileStore {
  readonly #client: S3;
  readonly #bucket: string;
  readonly #prefix: string;

  constructor(settings: Settings) {
    const { S3_BUCKET = '', S3_ACCESS_KEY_ID = '', S3_SECRET_ACCESS_KEY = '', S3_ENDPOINT, S3_PREFIX } = settings;
    this.#bucket = S3_BUCKET;
    this.#prefix = S3_PREFIX ? `${S3_PREFIX}/` : '';
    this.#client = new S3({
      endpoint: S3_ENDPOINT,
      forcePathStyle: S3_ENDPOINT !== undefined,
      // With these four given, the SDK asks neither a profile nor the machine's metadata service.
      region: settings.S3_REGION,
      credentials: { accessKeyId: S3_ACCESS_KEY_ID, secretAccessKey: S3_SECRET_ACCESS_KEY },
      defaultsMode: 'standard',
      ignoreConfiguredEndpointUrls: true,
      // Many compatible stores do not know the SDK's trailing checksums.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      // Each download holds a socket for as long as its reader takes, so a cap would let slow readers stall uploads.
      requestHandler: {
        connectionTimeout: 5000,
        socketTimeout: 60_000,
        httpAgent: { maxSockets: Infinity },
        httpsAgent: { maxSockets: Infinity },
      },
    });
  }

  #at(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#bucket, Key: this.#prefix + key };
  }

  async put(key: string, path: string): Promise<void> {
    const { size } = await stat(path);
    const send = (): Promise<unknown> =>
      sending(createReadStream(path), (Body) =>
        this.#client.putObject({ ...this.#at(key), Body, ContentLength: size }),
      );
    // The SDK cannot rewind a stream, so it would not try again by itself.
    await send().catch(send).catch(failed);
    await rm(path);
  }

  /** For a file that may be larger than the 5 GB of one request. It leaves the local file where it is. */
  async putInParts(key: string, path: string, partBytes = PART_BYTES): Promise<void> {
    const { size } = await stat(path);
    const { UploadId } = await this.#client.createMultipartUpload(this.#at(key)).catch(failed);
    const upload = { ...this.#at(key), UploadId };
    const Parts: CompletedPart[] = [];
    try {
      for (let start = 0; start < size; start += partBytes) {
        const part = { ...upload, PartNumber: Parts.length + 1, ContentLength: Math.min(partBytes, size - start) };
        const range = { start, end: start + part.ContentLength - 1 };
        const send = (): Promise<{ ETag?: string }> =>
          sending(createReadStream(path, range), (Body) => this.#client.uploadPart({ ...part, Body }));
        Parts.push({ PartNumber: part.PartNumber, ETag: (await send().catch(send)).ETag });
      }
      await this.#client.completeMultipartUpload({ ...upload, MultipartUpload: { Parts } });
    } catch (cause) {
      await this.#client.abortMultipartUpload(upload).catch(() => undefined);
      failed(cause as Error);
    }
  }

  async open(key: string, range?: ByteRange): Promise<Readable> {
    const wanted = { ...this.#at(key), Range: range && `bytes=${range.start}-${range.end}` };
    return (await this.#client.getObject(wanted).catch(failed)).Body as Readable;
  }

  async remove(key: string): Promise<void> {
    await this.#client.deleteObject(this.#at(key)).catch(failed);
  }

  async *list(): AsyncIterable<ListedFile> {
    const wanted = { Bucket: this.#bucket, Prefix: this.#prefix, Delimiter: '/' };
    try {
      for await (const { Contents = [] } of paginateListObjectsV2({ client: this.#client }, wanted)) {
        for (const { Key = '', Size = 0, LastModified = new Date() } of Contents)
          yield { key: Key.slice(this.#prefix.length), size: Size, modifiedAt: LastModified };
      }
    } catch (cause) {
      failed(cause as Error);
    }
  }

  async check(): Promise<void> {
    await this.#client.listObjectsV2({ Bucket: this.#bucket, Prefix: this.#prefix, MaxKeys: 1 }).catch(failed);
  }
}
