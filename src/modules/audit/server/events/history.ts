/** A record's changes, read from its events by whoever may read the record. */
import {
  allows,
  askedEntity,
  chunks,
  findField,
  findRow,
  idsIn,
  isOfKind,
  isReadable,
  reachable,
  recordReading,
  seesDrafts,
  sortKey,
  withOperations,
  type Change,
  type Columns,
  type Entity,
  type Field,
  type Reader,
  type Schemas,
} from 'haven-console/server';

type History = Schemas['History'];
type FieldChange = History['entries'][number]['changes'][number];

const PAGE = 50;

/** Gives each reference its label, as a record carries it. One that is gone or out of reach shows as its id. */
async function addLabels(reader: Reader, { name, kind, reference }: Field, sides: Columns[]): Promise<void> {
  if (!reference) return;
  const targets = reachable(reader, reader.app.entity(reference.entity)).select(['id', ...reference.fields]);
  const labels = new Map<unknown, Columns>();
  for (const ids of chunks([...new Set(sides.flatMap((side) => idsIn(side[name])))])) {
    for (const label of await targets.where('id', 'in', ids).execute()) labels.set(label.id, label);
  }
  for (const side of sides) {
    const found = idsIn(side[name]).map((id) => labels.get(id) ?? { id });
    side[reference.as] = kind === 'references' ? found : (found[0] ?? null);
  }
}

function shownChanges({ actor }: Reader, entity: Entity, stored: string | null): FieldChange[] {
  const changes = JSON.parse(stored ?? '{}') as Record<string, Change>;
  // The save that published a record may have replaced what its draft said.
  const wasDraft = !seesDrafts(actor, entity) && changes.publishedAt !== undefined;
  return Object.entries(changes).flatMap(([name, change]) => {
    const field = findField(entity, name);
    if (!field || !isReadable(field) || (field.readPermission && !allows(actor, field.readPermission))) return [];
    // A field may have become sensitive since the event was stored.
    if (!('after' in change) || entity.sensitive || field.sensitive) return [{ field: field.name }];
    if (!isOfKind(field, change.before) || !isOfKind(field, change.after)) return [{ field: field.name }];
    if (wasDraft) return [{ field: field.name, after: { [field.name]: change.after } }];
    return [{ field: field.name, before: { [field.name]: change.before }, after: { [field.name]: change.after } }];
  });
}

/** Newest first. `before` is the `next` of the page before. */
export async function historyOf(reader: Reader, entity: Entity, id: number, before?: number): Promise<History> {
  const row = await findRow(reader, entity, id);
  // An account's history shows the values of its profile.
  if (entity.name === 'user') await recordReading(reader, entity, row, 'read', 'Opened the history of');
  const events = await reader.db
    .selectFrom('systemEvent')
    .select(['id', 'createdAt', 'user', 'action', 'changes'])
    .where('objectId', '=', id)
    .where('performedOn__key', 'in', [entity.name, ...(entity.renamedFrom ?? [])].map(sortKey))
    .where('changes', 'is not', null)
    // What a record said while it was a draft is not for its readers.
    .$if(!seesDrafts(reader.actor, entity) && row.publishedAt != null, (query) =>
      query.where('createdAt', '>=', row.publishedAt as string),
    )
    .$if(before !== undefined, (query) => query.where('id', '<', before as number))
    .orderBy('id', 'desc')
    .limit(PAGE + 1)
    .execute();
  const entries = events.slice(0, PAGE).map(({ id, createdAt, user, action, changes }) => ({
    id,
    at: createdAt,
    user,
    action,
    changes: action === 'delete' || action === 'restore' ? [] : shownChanges(reader, entity, changes),
  }));
  for (const field of entity.fields) {
    const own = entries.flatMap(({ changes }) => changes.filter((change) => change.field === field.name));
    await addLabels(
      reader,
      field,
      own.flatMap(({ before: was, after: is }) => [was ?? [], is ?? []].flat()),
    );
  }
  return {
    updatedAt: row.updatedAt as string,
    entries: entries.filter(({ action, changes }) => action !== 'update' || changes.length > 0),
    next: events.length > PAGE ? entries.at(-1)?.id : undefined,
  };
}

export const history = withOperations('history', {
  handlers: {
    recordHistory: async (call) =>
      historyOf(call, askedEntity(call, call.params.entity), call.params.id, call.query.before),
  },
});
