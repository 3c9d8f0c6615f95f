import { perApp, type Stored, type Work } from 'haven-console/server';

export type Subscriber = Pick<Stored<'webhook'>, 'id' | 'ownerId'>;

type ByEvent = Map<string, Subscriber[]>;

/** Kept in memory, so that a write which no webhook wants costs no query. */
class Known {
  byEvent?: ByEvent;
  /** Rises with any news, so that an answer from before it is not kept. */
  edition = 0;
  /** Writes that have changed a webhook and have not ended. What they see, others must not, and the reverse. */
  changing = 0;

  forget(): void {
    this.byEvent = undefined;
    this.edition += 1;
  }
}

const knownIn = perApp((app) => {
  const known = new Known();
  app.bus.subscribe('changed', ({ entity }) => void (entity === 'webhook' && known.forget()));
  return known;
});

/** The active webhooks, by the events that they want. */
export async function subscribersIn({ app, db }: Work): Promise<ByEvent> {
  const known = knownIn(app);
  if (known.byEvent) return known.byEvent;
  const { edition } = known;
  const byEvent: ByEvent = new Map();
  const active = db.selectFrom('webhook').select(['id', 'ownerId', 'events']).where('active', '=', true);
  for (const { events, ...webhook } of await active.execute())
    for (const event of JSON.parse(events) as string[]) byEvent.set(event, [...(byEvent.get(event) ?? []), webhook]);
  if (known.changing === 0 && known.edition === edition) known.byEvent = byEvent;
  return byEvent;
}

/** For a write that changes a webhook. Until it has ended, every write asks the database. */
export function forgetSubscribers({ app, afterCommit, onRollback }: Work): void {
  const known = knownIn(app);
  known.forget();
  known.changing += 1;
  const ended = (): void => {
    known.forget();
    known.changing -= 1;
  };
  afterCommit(ended);
  onRollback(ended);
}
