import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { ErrorObject, ValidateFunction } from 'ajv';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import { decodeText } from '../contract/decoding';

export type Pointer = (string | number)[];

/** A spot in a file. */
export interface Place {
  source: Source<unknown>;
  pointer: Pointer;
}

/** A mistake in `openapi/`. Its message starts with file and line. */
export class DescriptionError extends Error {}

function readText(file: string): string {
  const bytes = readFileSync(file);
  try {
    return decodeText(bytes);
  } catch {
    throw new DescriptionError(`${file}:1: the file is not UTF-8; save it in that encoding`);
  }
}

/** One YAML file, able to say on which line any of its values stands. */
export class Source<T> {
  readonly name: string;
  data: T;
  /** The files whose `x-extends` has been merged into `data`. */
  readonly extensions: Source<unknown>[] = [];
  /** Where a part of `data` was written, if `$ref` or `allOf` has brought it. */
  readonly #origins = new Map<string, Place>();
  readonly #document: Document;
  readonly #lines = new LineCounter();

  constructor(
    readonly file: string,
    text = readText(file),
  ) {
    this.name = basename(file, extname(file)).replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    this.#document = parseDocument(text, { lineCounter: this.#lines, prettyErrors: false, merge: true });
    const [error] = this.#document.errors;
    if (error) throw new DescriptionError(`${file}:${this.#lines.linePos(error.pos[0]).line}: ${error.message}`);
    try {
      this.data = this.#document.toJS() as T;
    } catch (cause) {
      throw this.error([], (cause as Error).message);
    }
  }

  noteOrigin(pointer: Pointer, { source, pointer: there }: Place): void {
    this.#origins.set(pointer.join('/'), { source, pointer: there });
  }

  error(pointer: Pointer, message: string): DescriptionError {
    const extension = this.extensions.find((other) => other.#wrote(pointer, message));
    if (extension && !this.#wrote(pointer, message)) return extension.error(pointer, message);
    for (let length = pointer.length; length > 0; length--) {
      const origin = this.#origins.get(pointer.slice(0, length).join('/'));
      if (origin) return origin.source.error([...origin.pointer, ...pointer.slice(length)], message);
    }
    return new DescriptionError(`${this.file}:${this.#lineOf(pointer)}: ${message}`);
  }

  validate(check: ValidateFunction): void {
    if (check(this.data)) return;
    const problems = (check.errors ?? []).filter(({ keyword }) => !['propertyNames', 'if'].includes(keyword));
    throw new DescriptionError(problems.map((problem) => this.#explain(problem).message).join('\n'));
  }

  #explain({ instancePath, keyword, params, propertyName, message }: ErrorObject): DescriptionError {
    const pointer = instancePath
      .split('/')
      .slice(1)
      .map((part) => part.replaceAll('~1', '/'));
    const where = pointer.join('.') || 'the file';
    if (keyword === 'additionalProperties') {
      const key = String(params.additionalProperty);
      return this.error([...pointer, key], `"${key}" is not supported in ${where}`);
    }
    const values = [params.allowedValues ?? params.allowedValue ?? []].flat() as unknown[];
    const allowed = values.length > 0 ? `: ${values.join(', ')}` : '';
    if (propertyName) return this.error([...pointer, propertyName], `the name "${propertyName}" ${message}${allowed}`);
    return this.error(pointer, `${where} ${message}${allowed}`);
  }

  /** Whether this file has the property or key at `pointer`, with the name that `message` quotes, if it quotes one. */
  #wrote(pointer: Pointer, message: string): boolean {
    if (pointer[0] === 'properties' && this.#origins.has(pointer.slice(0, 2).join('/'))) return true;
    const [, quoted = ''] = (pointer[0] !== 'properties' && /"(\w+)"/.exec(message)) || [];
    const part = this.#document.getIn(pointer.slice(0, 2));
    return part !== undefined && JSON.stringify(part).includes(quoted);
  }

  /** The line of the deepest part of `pointer` that exists. */
  #lineOf(pointer: Pointer): number {
    let node: unknown = this.#document.contents;
    let offset = 0;
    for (const part of pointer) {
      const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part));
      const next: unknown = pair ? pair.key : isSeq(node) && node.items[Number(part)];
      if (!isNode(next)) break;
      offset = next.range?.[0] ?? offset;
      node = pair ? pair.value : next;
    }
    return this.#lines.linePos(offset).line;
  }
}

export function yamlFilesIn(folder: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /^[^.].*\.ya?ml$/i.test(file)) : [];
  return files.sort().map((file) => `${folder}/${file}`);
}
