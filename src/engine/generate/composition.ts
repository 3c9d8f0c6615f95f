/** Writes out `$ref` and `allOf`, so that the rest of the generator meets whole schemas. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Problems } from './problems';
import { DescriptionError, Source, type Place } from './source';
import type { Json } from './vocabulary';

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** One of the schemas that together make another, without its own `$ref` and `allOf`. */
interface Piece extends Place {
  schema: Json;
  /** The references that led here. */
  trail: string[];
}

const below = (piece: Piece, schema: unknown, ...path: (string | number)[]): Piece => ({
  ...piece,
  schema: schema as Json,
  pointer: [...piece.pointer, ...path],
});

const fail = ({ source, pointer }: Place, key: string, message: string): DescriptionError =>
  source.error([...pointer, key], message);

const valueAt = (data: unknown, pointer: string[]): unknown =>
  pointer.reduce((node, key) => (node && Object.hasOwn(node, key) ? (node as Json)[key] : undefined), data);

const LOWER_LIMIT = /^(min|exclusiveMin)/;
const UPPER_LIMIT = /^(max|exclusiveMax)/;
/** Keywords that every piece must hold to. Of the others, such as a description, the last one stands. */
const RULES = [
  'type',
  'format',
  'pattern',
  'multipleOf',
  'const',
  'contentMediaType',
  'x-reference',
  'x-where',
  'x-transitions',
  'x-resource',
];

const BOUNDS = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' };

/** In OpenAPI 3.0 an exclusive bound is a switch beside the bound. This makes it the number that it is in 3.1. */
export function unifyBounds(schema: Json): void {
  for (const [exclusive, bound] of Object.entries(BOUNDS)) {
    if (schema[exclusive] === false) delete schema[exclusive];
    if (schema[exclusive] !== true || !(bound in schema)) continue;
    schema[exclusive] = schema[bound];
    delete schema[bound];
  }
}

/** What `key` says when two pieces both have it, or nothing if no one value says both. */
function combined(key: string, earlier: unknown, later: unknown): unknown {
  if (typeof earlier === 'number' && typeof later === 'number') {
    if (LOWER_LIMIT.test(key)) return Math.max(earlier, later);
    if (UPPER_LIMIT.test(key)) return Math.min(earlier, later);
  }
  if (['required', 'x-indexes'].includes(key) && Array.isArray(earlier) && Array.isArray(later))
    return [...new Map([...earlier, ...later].map((item) => [String(item), item])).values()];
  if (key === 'uniqueItems' && earlier === true) return true;
  if (['enum', 'type', 'x-currencies'].includes(key)) {
    const common = [earlier].flat().filter((value) => [later].flat().includes(value));
    if (common.length === 0) return undefined;
    return key === 'type' && common.length === 1 ? common[0] : common;
  }
  return RULES.includes(key) && !isDeepStrictEqual(earlier, later) ? undefined : later;
}

const isNull = (schema: unknown): boolean => isObject(schema) && schema.type === 'null';

/** Composes the files of one part, whose `openapi.yaml` may hold the `components` that they refer to. */
export class Composer {
  readonly #files = new Map<string, Source<unknown>>();

  constructor(
    private readonly manifest: string,
    private readonly problems: Problems,
  ) {}

  /** A copy of the file, since its own `data` is replaced by what is composed. */
  #read(file: string): Source<unknown> | undefined {
    if (!this.#files.has(file) && existsSync(file)) this.#files.set(file, new Source(file));
    return this.#files.get(file);
  }

  #follow(from: Piece, address: unknown): Piece {
    const refuse = (cause: string): DescriptionError => fail(from, '$ref', `$ref ${String(address)} ${cause}`);
    if (typeof address !== 'string') throw refuse('must be text; put it in quotes, since # starts a comment');
    if (URL.canParse(address)) throw refuse('is not fetched; copy the schema into a file of the project');
    const [path = '', fragment = ''] = address.split('#').map((part) => decodeURI(part));
    const pointer = fragment
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const files = path
      ? [join(dirname(from.source.file), path)]
      : [from.source.file, ...(pointer[0] === 'components' ? [this.manifest] : [])];
    const source = files.map((file) => this.#read(file)).find((file) => file && isObject(valueAt(file.data, pointer)));
    if (!source || /^[^/]/.test(fragment)) throw refuse(`leads to no schema in ${files.join(' or ')}`);
    const schema = valueAt(source.data, pointer) as Json;
    if ('x-resource' in schema) throw refuse(`is an entity; refer to its rows with x-reference: ${source.name}`);
    const step = `${source.file}#${fragment}`;
    if (from.trail.includes(step)) throw refuse('leads back to itself; a tree of rows needs x-reference');
    return { source, pointer, schema, trail: [...from.trail, step] };
  }

  #piecesOf(piece: Piece): Piece[] {
    const { $ref, allOf = [], ...own } = piece.schema;
    if (!Array.isArray(allOf) || !allOf.every(isObject)) throw fail(piece, 'allOf', 'allOf must be a list of schemas');
    // Before pieces are joined, or one's switch would apply to another's bound.
    unifyBounds(own);
    const parts = allOf.map((schema, index) => below(piece, schema, 'allOf', index));
    if ($ref !== undefined) parts.unshift(this.#follow(piece, $ref));
    for (const key of ['oneOf', 'anyOf']) {
      // OpenAPI 3.1's way to say that a referred schema may also be null.
      const choices = own[key];
      if (!Array.isArray(choices) || choices.length !== 2 || choices.filter(isNull).length !== 1) continue;
      const index = choices.findIndex((choice) => !isNull(choice));
      parts.push(below(piece, choices[index], key, index));
      delete own[key];
      own.nullable = true;
    }
    return [...parts.flatMap((part) => this.#piecesOf(part)), { ...piece, schema: own }];
  }

  /** Makes one schema of `given`, and notes in `into` where each of its keys was written. */
  #compose(given: Piece[], into: Place): unknown {
    const odd = given.find(({ schema }) => !isObject(schema));
    if (odd) return odd.schema;
    const whole: Json = {};
    const properties = new Map<string, Piece[]>();
    const items: Piece[] = [];
    for (const piece of given.flatMap((each) => this.#piecesOf(each))) {
      for (const [key, value] of Object.entries(piece.schema)) {
        if (key === 'properties' && isObject(value)) {
          for (const [name, property] of Object.entries(value))
            properties.set(name, [...(properties.get(name) ?? []), below(piece, property, key, name)]);
          whole.properties ??= {};
        } else if (key === 'items') items.push(below(piece, value, key));
        else {
          const merged = key in whole ? combined(key, whole[key], value) : structuredClone(value);
          if (merged === undefined)
            throw fail(piece, key, `"${key}" contradicts that of another schema in allOf or $ref`);
          whole[key] = merged;
          into.source.noteOrigin([...into.pointer, key], below(piece, value, key));
        }
      }
    }
    const inner = (pieces: Piece[], ...path: string[]): unknown => {
      const pointer = [...into.pointer, ...path];
      into.source.noteOrigin(pointer, pieces.at(-1) as Piece);
      return this.#compose(pieces, { ...into, pointer });
    };
    for (const [name, pieces] of properties) {
      // A property that cannot be composed is reported, and stands in as text so that the others are still checked.
      const composed = this.problems.attempt(() => inner(pieces, 'properties', name));
      (whole.properties as Json)[name] = composed === undefined ? { type: 'string' } : composed;
    }
    if (items.length > 0) whole.items = inner(items, 'items');
    return whole;
  }

  /** Replaces the file's data by the whole schema that it describes. */
  compose(source: Source<unknown>): void {
    const written = this.#read(source.file) ?? source;
    const start = { source: written, pointer: [], schema: written.data as Json, trail: [] };
    source.data = this.#compose([start], { source, pointer: [] });
  }
}
