import type { Actor } from '../access/actor';
import type { Db } from '../store/database';
import { turnOf, type Turn } from '../store/turn';
import type { Work } from './work';

/** A field's values around a change, or only the fact that it changed where they are secret. */
export type Change = { before: unknown; after: unknown } | { hidden: true };

export interface SystemEvent {
  action: string;
  category: string;
  description: string;
  objectType?: string;
  objectId?: number;
  /** The person whose data it touched. An event about an account has that one. */
  subjectId?: number | null;
  changes?: Record<string, Change>;
  /** Who did it, if that is not the work's own actor. */
  by?: Pick<Actor, 'userId' | 'name' | 'ip'>;
  /** Runs in the same transaction, once all of its events are stored. */
  whenStored?(): Promise<void>;
}

/** The events of one write. */
export interface Recorded {
  work: Work;
  events: SystemEvent[];
  /** When they happened, if not at the commit. */
  at?: string;
}

async function commitEvents(db: Db, writes: Recorded[]): Promise<void> {
  const { app } = (writes[0] as Recorded).work;
  for (const feature of app.features) if (feature.commitEvents) await feature.commitEvents(db, writes);
  for (const { events } of writes) for (const { whenStored } of events) if (whenStored) await whenStored();
}

/** Hands the events to the features that act on them now, and leaves them for those that keep a trail. */
export async function leaveEvents(work: Work, events: SystemEvent[], at?: string): Promise<void> {
  if (events.length === 0) return;
  for (const feature of work.app.features)
    if (feature.storeEvents) await feature.storeEvents(work, events, at ?? new Date().toISOString());
  (turnOf(work.db) as Turn).atCommit(commitEvents, { work, events, at });
}

/** Stores events before the write ends. From then on, every other write with events waits for this one's commit. */
export async function appendEvents(work: Work, events: SystemEvent[], at?: string): Promise<void> {
  if (events.length === 0) return;
  await leaveEvents(work, events, at);
  await (turnOf(work.db) as Turn).finishEarly();
}
