import { allows, type Reader } from 'haven-console/server';
import type { Concern } from './concern';

async function countStuck({ db }: Reader): Promise<number> {
  const { count } = await db
    .selectFrom('queuedMessage')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('lastError', 'is not', null)
    .executeTakeFirstOrThrow();
  return count;
}

/** Nobody else would notice: whoever waits for a mail cannot tell that it is stuck. */
export const stuckMessages: Concern = {
  kind: 'stuckMessages',
  text: 'Messages that could not be delivered: %{subject}',
  isFor: ({ actor }) => allows(actor, 'administrator'),
  look: async (reader) => ({ count: await countStuck(reader), link: '/undelivered-messages' }),
  // An outage is one case, however many messages it holds up.
  cases: async (reader) => ((await countStuck(reader)) > 0 ? ['stuck'] : []),
};
