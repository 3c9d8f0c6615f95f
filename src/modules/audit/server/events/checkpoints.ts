import type { Keyring } from 'haven-console/server';

/** Says that the chain once ended at this event, with this hash. */
export interface Checkpoint {
  id: number;
  hash: string;
}

const PURPOSE = 'event-checkpoint';

const WRITTEN = /(haven-checkpoint:(\d{1,15}):([\w-]{43}):[\d:.TZ-]{24}):([\w-]{43})/g;

/** One word with nothing to escape, so that it can be found again in whatever a collector writes around it. */
export function writeCheckpoint(keys: Keyring, { id, hash }: Checkpoint): string {
  const claim = `haven-checkpoint:${id}:${hash}:${new Date().toISOString()}`;
  return `${claim}:${keys.present.sign(PURPOSE, claim)}`;
}

/** Those that this installation signed. A collector's file may hold other installations' too. */
export const checkpointsIn = (keys: Keyring, text: string): Checkpoint[] =>
  [...text.matchAll(WRITTEN)].flatMap(([, claim = '', id, hash = '', signature = '']) =>
    keys.signerOf(PURPOSE, claim, signature) >= 0 ? [{ id: Number(id), hash }] : [],
  );
