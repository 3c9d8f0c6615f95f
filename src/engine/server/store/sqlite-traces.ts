import { statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type Database from 'better-sqlite3';
import { isLockedOut } from './faults';
import { MAX_PAGES, PageGaps } from './sqlite-gaps';
import { numberPragma } from './sqlite-values';

const DELAY_MS = 2000;
const RETRY_MS = 200;
const CLOSING_MS = 2000;
const PAGES_AT_ONCE = 500;

/** Kept in the file's `user_version`, so that it outlasts a crash. A file that has never been cleaned has 0. */
const GAPS = { dirty: 0, clean: 1, beingCleaned: 2 };

class Closing extends Error {}

function succeeds(step: () => boolean): boolean {
  try {
    return step();
  } catch (error) {
    if (isLockedOut(error)) return false;
    throw error;
  }
}

/** Removes what is left of deleted rows: from the log after every write, and from the pages' gaps after an erasure. */
export class Traces {
  #gaps?: PageGaps;
  #timer?: NodeJS.Timeout;
  #last: Promise<void> = Promise.resolve();
  #giveUpAt = Infinity;

  constructor(
    private readonly database: Database.Database,
    private readonly onError: (error: Error) => void,
  ) {}

  /** Inside the erasure's transaction. */
  noteErasure(): void {
    this.#mark(GAPS.dirty);
    // An ANALYZE by hand keeps samples of indexed values here. The server's own takes none.
    if (this.database.prepare(`select 1 from sqlite_master where name = 'sqlite_stat4'`).get())
      this.database.exec('delete from sqlite_stat4');
  }

  removeSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#last = this.#last.then(() => {
        this.#timer = undefined;
        return this.#remove();
      });
    }, DELAY_MS).unref();
  }

  /** False while a reader needs the log, or another process writes. */
  emptyLog(): boolean {
    return numberPragma(this.database, 'wal_checkpoint(truncate)') === 0;
  }

  /** What is not done in a moment is taken up at the next start. */
  async finish(): Promise<void> {
    clearTimeout(this.#timer);
    this.#giveUpAt = performance.now() + CLOSING_MS;
    await this.#last;
    if (this.#state !== GAPS.clean) await this.#remove();
  }

  close(): void {
    this.#gaps?.close();
  }

  get #state(): number {
    return numberPragma(this.database, 'user_version');
  }

  #mark(state: number): true {
    this.database.pragma(`user_version = ${state}`);
    return true;
  }

  async #remove(): Promise<void> {
    try {
      await this.#betweenWrites(() => this.emptyLog());
      if (this.#state !== GAPS.clean) await this.#cleanGaps();
    } catch (error) {
      if (!(error instanceof Closing)) this.onError(error as Error);
    }
  }

  /** Whether a page's kind can be told from its first byte. */
  get #hasKnownLayout(): boolean {
    return numberPragma(this.database, 'auto_vacuum') === 0 && numberPragma(this.database, 'page_count') < MAX_PAGES;
  }

  async #cleanGaps(): Promise<void> {
    const { database } = this;
    if (!this.#hasKnownLayout) return;
    const gaps = (this.#gaps ??= new PageGaps(database.name, numberPragma(database, 'page_size')));
    await this.#betweenWrites(() => this.#mark(GAPS.beingCleaned) && this.emptyLog());
    const found: number[] = [];
    for await (const positions of gaps.find()) {
      if (performance.now() > this.#giveUpAt) throw new Closing();
      if (found.push(...positions) >= PAGES_AT_ONCE) await this.#zero(gaps, found.splice(0));
    }
    await this.#zero(gaps, found);
    // An erasure that came meanwhile has marked it dirty again.
    await this.#betweenWrites(() => this.#state !== GAPS.beingCleaned || this.#mark(GAPS.clean));
    await this.#betweenWrites(() => this.emptyLog());
  }

  #zero(gaps: PageGaps, positions: number[]): Promise<void> {
    const underLock = this.database.transaction(() => {
      // Another process may have written since the log was emptied.
      if (statSync(`${this.database.name}-wal`).size > 0) return false;
      // Asked again under the lock, since the file may have grown or been rebuilt while it was read.
      if (this.#hasKnownLayout) gaps.zero(positions);
      return true;
    });
    return this.#betweenWrites(() => {
      const isDone = this.emptyLog() && underLock.immediate();
      // Pages in memory would bring their leftovers back at their next change.
      if (isDone) this.database.pragma('shrink_memory');
      return isDone;
    });
  }

  /** Tries a step until it succeeds. A step is synchronous, so no transaction can begin in its middle. */
  async #betweenWrites(step: () => boolean): Promise<void> {
    while (this.database.inTransaction || !succeeds(step)) {
      if (performance.now() > this.#giveUpAt) throw new Closing();
      await pause(RETRY_MS);
    }
  }
}
