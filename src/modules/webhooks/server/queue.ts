/** Queues a change's deliveries in its own transaction, so there is never one without the other. */
import {
  chunks,
  existingIds,
  fetchRows,
  inScope,
  type Catalog,
  type Entity,
  type Row,
  type Rules,
  type SystemEvent,
  type Work,
} from 'haven-console/server';
import { watchable, type Action } from '../contract/events';
import { addDeliveries, noteHealth } from './log';
import { OWNER_MAY_NOT_READ, ownerReading } from './owner';
import { dataOf, goesByIdAlone, newMessage, peopleIn } from './payload';
import { subscribersIn } from './subscriptions';

/** By an event's action. A row that comes back from the trash is new to the receiver, who was told of its deletion. */
const ACTION_OF: Record<string, Action> = { create: 'create', restore: 'create', update: 'update' };

async function queue(work: Work, entity: Entity, action: Action, ids: number[], at: string): Promise<void> {
  const { app } = work;
  const event = `${entity.name}.${action}`;
  const isBare = action === 'delete' || goesByIdAlone(app, entity);
  for (const { id: webhookId, ownerId } of (await subscribersIn(work)).get(event) ?? []) {
    const owner = await ownerReading(work, ownerId, entity);
    if (!owner) {
      await noteHealth(work, webhookId, OWNER_MAY_NOT_READ);
      continue;
    }
    for (const batch of chunks(ids)) {
      const among = inScope(owner, entity);
      const rows: Row[] = isBare
        ? [...(await existingIds(among, batch))].map((id) => ({ id }))
        : await fetchRows(work, entity, among.where('id', 'in', batch).orderBy('id'));
      const deliveries = rows.map((row) => ({
        webhookId,
        event,
        recordId: row.id,
        people: isBare ? null : peopleIn(app, entity, row),
        ...newMessage(event, at, isBare ? row : dataOf(entity, row)),
      }));
      await addDeliveries(work, deliveries);
    }
  }
}

export async function queueChanges(work: Work, events: SystemEvent[], at: string): Promise<void> {
  const changes = events.filter(({ action, objectId }) => ACTION_OF[action] && objectId);
  if (changes.length === 0) return;
  const subscribers = await subscribersIn(work);
  const wanted = new Map<string, { entity: Entity; action: Action; ids: Set<number> }>();
  for (const change of changes) {
    const [entity, action] = [work.app.catalog.entities[change.objectType ?? ''], ACTION_OF[change.action] as Action];
    const event = `${change.objectType}.${action}`;
    if (!entity || !subscribers.has(event)) continue;
    const group = wanted.get(event) ?? { entity, action, ids: new Set() };
    wanted.set(event, group);
    group.ids.add(change.objectId as number);
  }
  for (const { entity, action, ids } of wanted.values()) await queue(work, entity, action, [...ids], at);
}

/** Whether a row was within an owner's reach can only be asked while it is there. */
export const queueDeletes = (catalog: Catalog): Rules[] =>
  watchable(catalog).map((entity) => ({
    entity: entity.name,
    beforeDelete: ({ work, row }) => queue(work, entity, 'delete', [row.id], new Date().toISOString()),
  }));
