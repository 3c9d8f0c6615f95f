import {
  allows,
  existingIds,
  findField,
  findRow,
  idsIn,
  namesOfRows,
  reachable,
  type Change,
  type Entity,
  type Handler,
  type Reader,
} from 'haven-console/server';

/** The trail already tells its readers what things are called. What is a person's is named only to those who may read it. */
async function nameable(reader: Reader, entity: Entity, ids: number[]): Promise<number[]> {
  if (entity.sensitive) return [];
  if (!entity.scope?.owner) return ids;
  return allows(reader.actor, `${entity.module}.read`) ? [...(await existingIds(reachable(reader, entity), ids))] : [];
}

/** An event stores ids. Their names are looked up when it is read, so an erasure leaves none behind. */
export const eventNames: Handler<'eventNames'> = async (call) => {
  const event = await findRow(call, call.app.entity('systemEvent'), call.params.id);
  const subject = Object.values(call.app.catalog.entities).find(({ name }) => name === event.performedOn);
  if (!subject) return [];
  const mentions = [{ entity: subject, ids: idsIn(event.objectId) }];
  for (const [name, change] of Object.entries(JSON.parse(String(event.changes ?? '{}')) as Record<string, Change>)) {
    const reference = findField(subject, name)?.reference;
    if (!reference || !('after' in change)) continue;
    const ids = [...idsIn(change.before), ...idsIn(change.after)].filter(Number.isSafeInteger);
    mentions.push({ entity: call.app.entity(reference.entity), ids });
  }
  const found = [];
  for (const { entity, ids } of mentions) {
    for (const [id, name] of await namesOfRows(call.db, entity, await nameable(call, entity, ids)))
      found.push({ entity: entity.name, id, name });
  }
  return found;
};
