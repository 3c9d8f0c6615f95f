import { perApp, type Stored, type Work } from 'haven-console/server';

export type Subscriber = Pick<Stored<'webhook'>, 'id' | 'ownerId'>;

/** Kept in memory, so that a write which no webhook wants costs no query. */
const known = perApp((app) => {
  const kept: { byEvent?: Map<string, Subscriber[]> } = {};
  app.bus.subscribe('changed', ({ entity }) => void (entity === 'webhook' && delete kept.byEvent));
  return kept;
});

/** The active webhooks, by the events that they want. */
export async function subscribersIn({ app, db }: Work): Promise<Map<string, Subscriber[]>> {
  const kept = known(app);
  if (kept.byEvent) return kept.byEvent;
  // Kept before it is filled, so that news which arrives during the query discards it.
  const byEvent = (kept.byEvent = new Map<string, Subscriber[]>());
  const active = db.selectFrom('webhook').select(['id', 'ownerId', 'events']).where('active', '=', true);
  try {
    for (const { events, ...webhook } of await active.execute())
      for (const event of JSON.parse(events) as string[]) byEvent.set(event, [...(byEvent.get(event) ?? []), webhook]);
  } catch (error) {
    delete kept.byEvent;
    throw error;
  }
  return byEvent;
}

/** For a write that changes a webhook: the next one may begin before this one is announced. */
export function forgetSubscribers({ app, onRollback }: Work): void {
  const forget = (): void => void delete known(app).byEvent;
  forget();
  onRollback(forget);
}
