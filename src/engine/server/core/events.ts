import type { Actor } from '../access/actor';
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

/** Hands the events to whichever features keep a trail. */
export async function appendEvents(work: Work, events: SystemEvent[], at = new Date().toISOString()): Promise<void> {
  if (events.length === 0) return;
  for (const feature of work.app.features) await feature.storeEvents?.(work, events, at);
  for (const { whenStored } of events) if (whenStored) await whenStored();
}
