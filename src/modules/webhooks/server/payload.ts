import { randomUUID } from 'node:crypto';
import {
  filesIn,
  fromStored,
  idsIn,
  isFileField,
  isReadable,
  piecework,
  type App,
  type Columns,
  type Entity,
  type Field,
  type Row,
  withNestedTranslations,
} from 'haven-console/server';

/** Virtual fields are left out too, since keys and other secrets are among them. */
const isSent = (field: Field): boolean =>
  isReadable(field) && !field.virtual && !field.sensitive && !field.readPermission;

export const goesByIdAlone = ({ catalog }: App, entity: Entity): boolean =>
  entity.sensitive || entity.name === catalog.access.accounts;

function sentValue(field: Field, stored: unknown): unknown {
  if (!isFileField(field)) return fromStored(field, stored ?? null);
  const files = filesIn(stored).map(({ name, type, size, sha256 }) => ({ name, type, size, sha256 }));
  return field.item && files.length > 0 ? files : (files[0] ?? null);
}

/** References stay ids, so nothing is told of their targets. */
export const dataOf = (entity: Entity, row: Row): Columns =>
  withNestedTranslations(
    entity,
    Object.fromEntries(entity.fields.filter(isSent).map((field) => [field.name, sentValue(field, row[field.name])])),
  );

/** The accounts that a row refers to, in a form that `like` can search. */
export function peopleIn({ catalog }: App, entity: Entity, row: Row): string {
  const fields = entity.fields.filter(({ reference }) => reference?.entity === catalog.access.accounts);
  return ` ${fields.flatMap(({ name }) => idsIn(row[name])).join(' ')} `;
}

export const newMessage = (type: string, timestamp: string, data: Columns): { messageId: string; body: string } => ({
  messageId: `msg_${randomUUID()}`,
  body: JSON.stringify({ type, timestamp, data }),
});

/** Cuts every queued and logged payload that refers to the person down to its record's id. */
export const payloadErasure = piecework<number, number>(
  'erasePayloads',
  async ({ app, db }, userId, afterId = 0, size) => {
    const theirs = db
      .selectFrom('webhookDelivery')
      .select(['id', 'recordId', 'body'])
      .where('people', 'like', `% ${userId} %`);
    const batch = await theirs.where('id', '>', afterId).orderBy('id').limit(size).execute();
    for (const { id, recordId, body } of batch) {
      const cut = JSON.stringify({ ...(JSON.parse(body ?? '{}') as Columns), data: { id: recordId } });
      await db.updateTable('webhookDelivery').set({ body: cut, people: null }).where('id', '=', id).execute();
    }
    if (batch.length < size) app.store.noteErasure();
    return batch[size - 1]?.id;
  },
);
