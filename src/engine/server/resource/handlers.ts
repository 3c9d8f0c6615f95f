import type { Entity } from '../../contract/catalog';
import { narrowedTo } from '../../contract/filters/operators';
import { isEmpty } from '../../contract/kinds/kind';
import { numberFromText } from '../../contract/kinds/number';
import { parentNameOf } from '../../contract/nesting';
import { invalid } from '../core/failure';
import type { Call } from '../core/feature';
import { write, type Reader, type Work } from '../core/work';
import type { Columns } from '../store/database';
import { withCopiedFiles } from './copied-files';
import { exportList, sendExport, splitExportQuery } from './export';
import { acceptInput, seenAtIn } from './input';
import { askedLanguage, isLanguageParameter } from './languages';
import { listRows } from './list';
import { parseListQuery, parseSimpleRestQuery, type ListQuery } from './list-query';
import { destinationIn, moveRecord } from './move';
import { deleteRecord } from './long-delete';
import { present } from './present';
import { demandOn, findRow, reachable } from './read';
import { createRecords, updateRecords } from './requests';
import type { Row, Values } from './rows';
import { rulesOf } from './rules';

export type EntityHandler = (call: Call, entity: Entity) => Promise<unknown>;

/** The id is in the path, the query or the body, as the entity declares. */
export function idOf({ params, query, body }: Call): number {
  const given = params.id ?? query.id ?? (body as Columns | undefined)?.id;
  const id = typeof given === 'string' ? numberFromText(given) : given;
  if (!Number.isSafeInteger(id))
    throw invalid({ msg: isEmpty(given) ? 'ID_NOT_PROVIDED' : 'ID_NOT_A_NUMBER', param: 'id' });
  return id as number;
}

/** The parent in a nested list's path is one more filter, which always applies. */
export function listQueryOf(call: Reader & Pick<Call, 'params' | 'query'>, entity: Entity): ListQuery {
  const given = rulesOf(call.app, entity).reduce((query, rules) => rules.listParameters?.(query, call) ?? query, {
    ...call.query,
  });
  const parse = entity.list.dialect === 'simple-rest' ? parseSimpleRestQuery : parseListQuery;
  for (const param of ['lang', 'labels']) if (isLanguageParameter(entity, param)) delete given[param];
  return parse(entity, narrowedTo(given, call.params));
}

/** The list under a parent that is out of reach is as absent as that parent. */
async function checkParent(call: Call, entity: Entity): Promise<void> {
  for (const [name, id] of Object.entries(call.params)) {
    const parent = call.app.catalog.entities[parentNameOf(entity, name) ?? ''];
    if (parent) await findRow(call, parent, idOf({ ...call, params: { id } }), reachable(call, parent));
  }
}

export async function probe(reader: Reader, entity: Entity, values: Values, id?: number): Promise<void> {
  for (const rules of rulesOf(reader.app, entity)) {
    if (!rules.probe) continue;
    const previous = id === undefined ? undefined : await findRow(reader, entity, id, reachable(reader, entity));
    await rules.probe({ reader, values, previous });
  }
}

const presentOne = async (reader: Call | Work, entity: Entity, rows: Row[]): Promise<unknown> =>
  (await present(reader, entity, rows))[0];

/** The engine's handlers, by the `x-call` of the operations that the generator gives each entity. */
export const entityHandlers: Record<string, EntityHandler> = {
  async list(call, entity) {
    const query = listQueryOf(call, entity);
    await checkParent(call, entity);
    const reader = { ...call, ...askedLanguage(entity, call.query) };
    const { rows, count } = await listRows(reader, entity, query);
    for (const rules of rulesOf(call.app, entity)) await rules.afterList?.({ reader: call, rows });
    const records = await present(reader, entity, rows);
    if (entity.list.dialect === 'rows') return { rows: records, count };
    if (entity.list.dialect === 'pages') return { [entity.list.key]: records, totalItems: count };
    const range = rows.length > 0 ? `${query.offset}-${query.offset + rows.length - 1}` : '*';
    call.reply.header('content-range', `${entity.name} ${range}/${count}`);
    return records;
  },

  async export(call, entity) {
    const { rest, ...options } = splitExportQuery(call, entity);
    const selection = listQueryOf({ ...call, query: rest }, entity);
    await checkParent(call, entity);
    return sendExport(call.reply, await exportList(call, entity, selection, options));
  },

  import: async (call, entity) => (await import('./import')).handleImport(call, entity),

  batch: async (call, entity) => (await import('./batch')).handleBatch(call, entity),

  async read(call, entity) {
    const id = idOf(call);
    const reader = { ...call, ...askedLanguage(entity, call.query) };
    await demandOn(call, entity, 'read', [id]);
    const row = await findRow(call, entity, id, reachable(call, entity));
    for (const rules of rulesOf(call.app, entity)) await rules.afterRead?.({ reader: call, row });
    return presentOne(reader, entity, [row]);
  },

  create: (call, entity) =>
    withCopiedFiles(call, entity, call.body, async (input) => {
      const values = await acceptInput(call.actor, entity, input, {
        call: 'create',
        asText: call.request.isMultipart(),
      });
      await probe(call, entity, values);
      return write(call, async (work) => presentOne(work, entity, await createRecords(work, entity, [values])));
    }),

  async update(call, entity) {
    const id = idOf(call);
    await demandOn(call, entity, 'update', [id]);
    const values = await acceptInput(call.actor, entity, call.body, {
      call: 'update',
      asText: call.request.isMultipart(),
    });
    await probe(call, entity, values, id);
    const edit = { id, values, seenAt: seenAtIn(call.body) };
    return write(call, async (work) => presentOne(work, entity, await updateRecords(work, entity, [edit])));
  },

  async move(call, entity) {
    const id = idOf(call);
    const destination = destinationIn(call.body);
    return write(call, async (work) => presentOne(work, entity, [await moveRecord(work, entity, id, destination)]));
  },

  async delete(call, entity) {
    const id = idOf(call);
    await deleteRecord(call, entity, id);
    return { id };
  },
};
