import type { Work } from 'haven-console/server';
import { count, demandRoom, keyOf, networkOf } from './counters';

const MINUTES = 15;

/**
 * Counts one request for a mail or an SMS to `recipient`, or throws 429. Call it whether or not the account exists, so
 * that the limit tells nothing. One address alone cannot use up a recipient's share.
 */
export async function limitTrigger(work: Work, kind: string, recipient: string | number): Promise<void> {
  const counters = [
    { max: 5, parts: ['pair', recipient, networkOf(work)] },
    { max: 10, parts: ['recipient', recipient] },
    { max: 60, parts: ['address', networkOf(work)] },
  ].map(({ max, parts }) => ({ key: keyOf(work.app, 'trigger', kind, ...parts), max, minutes: MINUTES }));
  await demandRoom(work, counters);
  await count(work, counters);
}
