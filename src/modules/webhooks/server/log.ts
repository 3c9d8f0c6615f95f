/** The deliveries' rows. They are written past the engine, since a delivery is no change to record or deliver. */
import {
  daysFromNow,
  derivedColumns,
  derivedOf,
  insertAll,
  SYSTEM,
  write,
  type App,
  type Stored,
  type Work,
} from 'haven-console/server';
import { isOwnerCutOff, OWNER_MAY_NOT_READ } from './owner';

export const DELIVERY_JOB = 'webhooks';

const TRIED_DAYS = 4;
const KEPT_DAYS = 30;
const KEPT_PER_WEBHOOK = 10_000;

type Delivery = Stored<'webhookDelivery'>;
type NewDelivery = Pick<Delivery, 'webhookId' | 'event' | 'recordId' | 'messageId' | 'body' | 'people'>;
type Progress = Partial<Pick<Delivery, 'status' | 'attempts' | 'lastError' | 'attemptedAt' | 'dueAt'>>;

const announcing = new WeakSet<Work['afterCommit']>();

/** Once for a write, however many deliveries it touches. */
export function announceDeliveries({ app, afterCommit }: Work): void {
  if (announcing.has(afterCommit)) return;
  announcing.add(afterCommit);
  afterCommit(() => {
    app.bus.publish('changed', { entity: 'webhookDelivery', action: 'update' });
    void app.jobs.wake(DELIVERY_JOB);
  });
}

export async function addDeliveries(work: Work, deliveries: NewDelivery[], progress?: Progress): Promise<void> {
  if (deliveries.length === 0) return;
  const now = new Date().toISOString();
  const start = { status: 'pending', attempts: 0, dueAt: now, createdAt: now, updatedAt: now, ...progress };
  const derived = derivedOf(work.app.entity('webhookDelivery').fields);
  const rows = deliveries.map((delivery) => ({ ...delivery, ...start }));
  await insertAll(
    work.db,
    'webhookDelivery',
    rows.map((row) => ({ ...row, ...derivedColumns(derived, row) })),
  );
  announceDeliveries(work);
}

export async function noteProgress(work: Work, id: number, progress: Progress): Promise<void> {
  const values = { ...progress, updatedAt: new Date().toISOString() };
  await work.db.updateTable('webhookDelivery').set(values).where('id', '=', id).execute();
  announceDeliveries(work);
}

/** Says on the webhook how its latest attempt went. One message that arrives does not hide that others are dropped. */
export async function noteHealth({ app, db, afterCommit }: Work, id: number, problem: string | null): Promise<void> {
  const webhook = await db
    .selectFrom('webhook')
    .select(['lastError', 'ownerId', 'events'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!webhook || webhook.lastError === problem) return;
  const lastError = problem ?? ((await isOwnerCutOff({ app, db }, webhook)) ? OWNER_MAY_NOT_READ : null);
  if (webhook.lastError === lastError) return;
  await db
    .updateTable('webhook')
    .set({ lastError, isFailing: lastError !== null })
    .where('id', '=', id)
    .execute();
  afterCommit(() => app.bus.publish('changed', { entity: 'webhook', action: 'update', ids: [id] }));
}

/** Gives up on what has waited too long, as behind a dead receiver, and keeps the log short. */
export async function sweepDeliveries(app: App): Promise<void> {
  for (const { id } of await app.store.db.selectFrom('webhook').select('id').execute()) {
    await write({ app, actor: SYSTEM }, async (work) => {
      const { db } = work;
      await db
        .updateTable('webhookDelivery')
        .set({ status: 'failed', dueAt: null })
        .where('webhookId', '=', id)
        .where('status', '=', 'pending')
        .where('createdAt', '<', daysFromNow(-TRIED_DAYS))
        .execute();
      const ended = db
        .selectFrom('webhookDelivery')
        .select('id')
        .where('webhookId', '=', id)
        .where('status', '!=', 'pending');
      const beyond = await ended.orderBy('id', 'desc').limit(1).offset(KEPT_PER_WEBHOOK).executeTakeFirst();
      const old = ended.where((row) =>
        row.or([row('id', '<=', beyond?.id ?? 0), row('createdAt', '<', daysFromNow(-KEPT_DAYS))]),
      );
      await db.deleteFrom('webhookDelivery').where('id', 'in', old).execute();
      announceDeliveries(work);
    });
  }
}
