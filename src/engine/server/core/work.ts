import type { Language } from '../../contract/catalog';
import type { Actor } from '../access/actor';
import type { Db } from '../store/database';
import type { Turn } from '../store/turn';
import type { App } from './app';
import { leaveEvents, type SystemEvent } from './events';

/** Who is reading, and through which connection. */
export interface Reader {
  app: App;
  actor: Actor;
  db: Db;
  /** The task that is reading, which sees the rows that it hides from others. */
  taskId?: number;
  /** Translated texts are shown and sorted in this language. */
  language?: Language;
  /** Of what is shown, only the names of referenced records are. */
  keepsOwnTexts?: boolean;
  /** Whether the caller has hung up, so that a long read can stop. */
  hasLeft?(): boolean;
}

/** Who is writing. A request brings the last two along. */
export interface Writer extends Pick<Reader, 'app' | 'actor'> {
  /** Runs once it is the write's turn, and may refuse it by throwing. */
  admitWrite?(): void;
  /** Runs inside the transaction, to store something along with the write. */
  aroundWrite?<T>(work: Work, run: () => Promise<T>): Promise<T>;
}

/** One write. Its events are stored with its rows, or neither is. */
export interface Work extends Reader {
  record(event: SystemEvent): void;
  /**
   * Call it before a check that the write rests on. Until the commit, other writes wait at a guard with the same name
   * and any of the same ids. Without ids it stands for all of them.
   */
  guard(name: string, ...ids: (string | number)[]): Promise<void>;
  /** Until the commit, no other write runs on any server. For what no guard can name, such as an erasure. */
  guardEverything(): Promise<void>;
  /** Runs once the rows are durable. Its fault is logged and does not fail the request. */
  afterCommit(action: () => unknown): void;
  /** Runs when the work is known not to have been committed. */
  onRollback(action: () => void): void;
}

export const readerFor = (app: App, actor: Actor): Reader => ({ app, actor, db: app.store.db });

export interface WriteOptions {
  /** For a write that takes long: it shares its commit with no other, so none waits for its answer. */
  apart?: boolean;
}

/**
 * The one write path. It resolves once the write is durable. Do slow things, such as hashing, before calling it.
 * `run` may be undone and run again, so whatever it does outside the database belongs in `afterCommit`.
 */
export async function write<T>(
  { app, actor, admitWrite, aroundWrite }: Writer,
  run: (work: Work) => Promise<T>,
  { apart = false }: WriteOptions = {},
): Promise<T> {
  async function attempt(turn: Turn): Promise<{ value: T; committed: (() => unknown)[] }> {
    admitWrite?.();
    const events: SystemEvent[] = [];
    const committed: (() => unknown)[] = [];
    const work: Work = {
      app,
      actor,
      db: turn.db,
      record: (event) => void events.push(event),
      guard: (name, ...ids) => turn.guard(name, ids),
      guardEverything: () => turn.guardEverything(),
      afterCommit: (action) => void committed.push(action),
      onRollback: (action) => turn.onRollback(action),
    };
    const value = await (aroundWrite ? aroundWrite(work, () => run(work)) : run(work));
    await leaveEvents(work, events);
    return { value, committed };
  }
  const { value, committed } = await app.store.write(attempt, apart ? 'apart' : 'together');
  for (const action of committed) {
    await (async () => action())().catch((err: unknown) => app.log.error({ err }, 'a step after a commit failed'));
  }
  return value;
}

/** Records an event that changes no row, such as a refusal. */
export const recordEvent = ({ app, actor, admitWrite }: Writer, event: SystemEvent): Promise<void> =>
  write({ app, actor, admitWrite }, async (work) => work.record(event));
