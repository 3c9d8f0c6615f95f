import { allows, forbidden, invalid, rulesFor, type Records, type Work } from 'haven-console/server';
import { sql, type SqlBool } from 'kysely';
import { entityOfEvent, TEST_EVENT } from '../contract/events';
import { dispatcherOf } from './dispatcher';
import { announceDeliveries } from './log';
import { ownerReading } from './owner';
import { payloadErasure } from './payload';
import { newSealedSecret, secretOf } from './secrets';
import { guardOf } from './settings';
import { forgetSubscribers } from './subscriptions';

/** The rows that a create has just made. Only its own answer is drawn from these very objects. */
const justMade = new WeakSet<object>();

async function checkEvents(work: Work, events: string[], ownerId: number | null): Promise<void> {
  for (const event of events) {
    const [entity, issue] = [entityOfEvent(work.app.catalog, event), { param: 'events', args: { event } }];
    if (!entity) throw invalid({ msg: 'WEBHOOK_EVENT_UNKNOWN', ...issue });
    if (!(await ownerReading(work, ownerId, entity))) throw forbidden({ msg: 'WEBHOOK_EVENT_NOT_READABLE', ...issue });
  }
}

const webhookRules = rulesFor('webhook', {
  /** Whoever can point a webhook elsewhere, or read its log, gets what its owner may read. */
  restrict: ({ actor }) => (actor.administrator ? undefined : sql<SqlBool>`"webhook"."ownerId" = ${actor.userId}`),

  async authorize({ work, action, values, previous }) {
    if (action === 'delete') return;
    const isMoved = values.url !== undefined && values.url !== previous?.url;
    if (isMoved && guardOf(work.app).refuses(new URL(values.url as string)))
      throw invalid({ msg: 'WEBHOOK_ADDRESS_NOT_ALLOWED', param: 'url' });
    // One whose owner has left passes to the administrator who saves it.
    const isOwned = previous && (await ownerReading(work, previous.ownerId, work.app.entity('webhook')));
    const ownerId = (values.ownerId = isOwned ? previous.ownerId : work.actor.userId);
    if (ownerId === null) throw forbidden('WEBHOOK_NEEDS_PERSON');
    if (values.events && values.events !== previous?.events) {
      const events = [...new Set(JSON.parse(values.events) as string[])];
      await checkEvents(work, events, ownerId);
      values.events = JSON.stringify(events);
    }
    if (isMoved || !isOwned || (values.active ?? previous.active) !== previous.active)
      Object.assign(values, { isFailing: false, lastError: null });
  },

  beforeWrite({ work, values, previous }) {
    if (values.url) values.host = new URL(values.url).host.slice(0, 255);
    if (!previous) values.sealedSecret = newSealedSecret(work.app);
  },

  async afterWrite({ work, row, previous }) {
    forgetSubscribers(work);
    if (!previous) return void justMade.add(row);
    if (row.url === previous.url && (previous.active || !row.active)) return;
    // What waited for the old address, or for being switched on, need wait no longer.
    const waiting = work.db
      .updateTable('webhookDelivery')
      .where('webhookId', '=', row.id)
      .where('status', '=', 'pending');
    await waiting.set({ dueAt: new Date().toISOString() }).execute();
    dispatcherOf(work.app).endRest(row.id);
    announceDeliveries(work);
  },

  describe: ({ row, previous }) =>
    previous && row.sealedSecret !== previous.sealedSecret ? { verb: 'Replaced the secret of' } : undefined,

  /** The cascade would load the whole log, and record an event for each of its rows. */
  async beforeDelete({ work, row }) {
    await work.db.deleteFrom('webhookDelivery').where('webhookId', '=', row.id).execute();
    announceDeliveries(work);
  },

  afterDelete: ({ work }) => forgetSubscribers(work),

  present({ reader, rows, records }) {
    for (const [index, row] of rows.entries())
      if (justMade.delete(row)) (records[index] as Records['webhook']).secret = secretOf(reader.app, row);
  },
});

const deliveryRules = rulesFor('webhookDelivery', {
  present({ reader: { app, actor }, rows, records }) {
    for (const [index, { event, body }] of rows.entries()) {
      const entity = entityOfEvent(app.catalog, event);
      if (event === TEST_EVENT || (entity && allows(actor, `${entity.module}.read`)))
        Object.assign(records[index] as object, { payload: JSON.parse(body ?? 'null') as unknown });
    }
  },
});

const erasure = rulesFor('user', { afterDelete: ({ work, row }) => payloadErasure.begin(work, row.id) });

export const rules = [webhookRules, deliveryRules, erasure];
