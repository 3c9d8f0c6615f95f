/** A thousand rows of a large table, which tell a search what parts of its text are rare. They change no result. */
import { sql } from 'kysely';
import { SEARCH_COLUMN } from '../../contract/storage';
import { untyped, type Store } from './database';

const ROWS = 1000;
const CHARACTERS_PER_ROW = 300;
const KEPT_MS = 10 * 60_000;

/** Text that the sample holds this often is in about one row of 300. */
const COMMON = 3;

export function trigramsOf(text: string): string[] {
  const characters = [...text];
  return characters.slice(2).map((last, start) => `${characters[start]}${characters[start + 1]}${last}`);
}

export class TextSample {
  readonly #whole: string;
  readonly #rowsWith = new Map<string, number>();

  constructor(texts: string[]) {
    this.#whole = texts.join('\n');
    for (const text of texts)
      for (const trigram of new Set(trigramsOf(text))) this.#rowsWith.set(trigram, this.#frequency(trigram) + 1);
  }

  isCommon(text: string): boolean {
    return this.#whole.split(text, COMMON + 1).length > COMMON;
  }

  /**
   * The rarest trigrams of `words`. None overlaps another, since overlapping ones are mostly in the same rows. For the
   * same reason each word gives one before any gives a second.
   */
  rarest(words: string[], amount: number, isUsable: (trigram: string) => boolean = () => true): string[] {
    return words
      .flatMap((word) => this.#apart(word, isUsable).map((found, turn) => ({ ...found, turn })))
      .sort((a, b) => Number(a.rows > 0) - Number(b.rows > 0) || a.turn - b.turn || a.rows - b.rows)
      .slice(0, amount)
      .map(({ trigram }) => trigram);
  }

  #apart(word: string, isUsable: (trigram: string) => boolean): { trigram: string; rows: number }[] {
    const ranked = trigramsOf(word)
      .map((trigram, start) => ({ trigram, start, rows: this.#frequency(trigram) }))
      .filter(({ trigram }) => isUsable(trigram))
      .sort((a, b) => a.rows - b.rows);
    const chosen: typeof ranked = [];
    for (const next of ranked) if (chosen.every(({ start }) => Math.abs(start - next.start) > 1)) chosen.push(next);
    return chosen;
  }

  #frequency(trigram: string): number {
    return this.#rowsWith.get(trigram) ?? 0;
  }
}

async function take(store: Store, table: string): Promise<TextSample> {
  const rows = untyped(store.db).selectFrom(table);
  const { last } = await rows.select(({ fn }) => fn.max('id').as('last')).executeTakeFirstOrThrow();
  const ids = Array.from({ length: ROWS }, (_, index) => Math.ceil((Number(last) * (index + 1)) / ROWS));
  const texts = rows
    .select(sql<string | null>`substr(${sql.id(SEARCH_COLUMN)}, 1, ${sql.lit(CHARACTERS_PER_ROW)})`.as('text'))
    .where('id', 'in', ids);
  return new TextSample((await store.slowly(texts.compile())).map(({ text }) => text ?? ''));
}

const samples = new WeakMap<Store, Map<string, TextSample>>();

export async function textSample(store: Store, table: string): Promise<TextSample> {
  const known = samples.get(store) ?? new Map<string, TextSample>();
  samples.set(store, known);
  if (!known.has(table)) {
    known.set(table, await take(store, table));
    setTimeout(() => known.delete(table), KEPT_MS).unref();
  }
  return known.get(table) as TextSample;
}
