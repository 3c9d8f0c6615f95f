import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entity, Reference } from '../../../contract/catalog';
import { sortKey } from '../../../contract/folding';
import { refuse, type Checked } from '../../../contract/kinds/kind';
import { allows } from '../../../contract/permissions';
import { splitList } from '../../../contract/sheet/cells';
import { inEveryLanguage, titlesOf } from '../../../contract/translations';
import type { Reader } from '../../core/work';
import type { Columns } from '../../store/database';
import { offeredBy } from '../choices';
import { reachable, type RowQuery } from '../read';
import type { CellReader, ColumnContext } from './cell-reader';
import { quoted } from './problems';
import { inTurns, isBlank, textOf, type Cell } from './sheet';

const PAGE = 2000;
const MAX_CANDIDATES = 5;

/** `12`, `#12` or `Calm #12`. */
const PICKED = /^(?:(.*)#)?(\d{1,15})$/s;

/** The ids of the records `among` these that go by each of `wanted`: by their title, or by a unique email. */
async function idsByName(
  reader: Reader,
  target: Entity,
  among: RowQuery,
  wanted: Set<string>,
): Promise<Map<string, number[]>> {
  const mayRead = allows(reader.actor, `${target.module}.read`);
  const emails = target.fields
    .filter(({ kind, uniqueWithin, sortable }) => mayRead && kind === 'email' && uniqueWithin && sortable)
    .map(({ name }) => name);
  const query = among
    .select([...new Set(['id', ...inEveryLanguage(target, target.title), ...emails])])
    .orderBy('id')
    .limit(PAGE);
  const found = new Map<string, number[]>();
  for (let after = 0; wanted.size > 0; await nextTurn()) {
    const rows: Columns[] = await query.where('id', '>', after).execute();
    for (const row of rows) {
      after = reader.app.seals.of(target.name).open(row).id as number;
      for (const key of new Set(
        [...titlesOf(target, row), ...emails.map((name) => String(row[name] ?? ''))].map(sortKey),
      )) {
        if (wanted.has(key) && !found.get(key)?.push(after)) found.set(key, [after]);
      }
    }
    if (rows.length < PAGE) break;
  }
  return found;
}

export const namesIn = ({ field }: Pick<ColumnContext, 'field'>, cell: Cell): string[] =>
  field.kind === 'references' ? splitList(textOf(cell)) : [textOf(cell)];

/**
 * A record is named by its title, or picked by `#12`, which a name before it must agree with.
 * Plain digits are an id first only in a column headed as ids.
 */
export async function referenceReader(reader: Reader, column: ColumnContext, holdsIds: boolean): Promise<CellReader> {
  const { field, rows, index } = column;
  const isId = (name: string): boolean => holdsIds && /^\d+$/.test(name);
  const wanted = new Set<string>();
  for await (const some of inTurns(rows)) {
    const texts = new Set(some.map(({ cells }) => textOf(cells[index])));
    const names = [...texts]
      .flatMap((text) => (isBlank(text) ? [] : namesIn(column, text)))
      .filter((name) => !isId(name));
    for (const name of names) wanted.add(sortKey(name)).add(sortKey(PICKED.exec(name.trim())?.[1] ?? ''));
  }
  wanted.delete('');
  const reference = field.reference as Reference;
  const target = reader.app.entity(reference.entity);
  const rowsInReach = reachable(reader, target);
  const known = await idsByName(reader, target, rowsInReach, wanted);
  // Of two namesakes, the one that the field offers is meant.
  const offered =
    reference.where && (await idsByName(reader, target, offeredBy(reference, target, rowsInReach), wanted));

  const find = (name: string): Checked => {
    const ids = (!isId(name) && (offered?.get(sortKey(name)) ?? known.get(sortKey(name)))) || [];
    if (ids.length > 1) {
      const some = ids.slice(0, MAX_CANDIDATES).map((id) => `#${id}`);
      return refuse('IMPORT_NAME_UNCLEAR', { name: quoted(name), ids: some.join(', ') });
    }
    if (ids[0]) return { value: ids[0] };
    const [, title, digits] = PICKED.exec(name.trim()) ?? [];
    const id = Number(digits);
    const agrees = !title || known.get(sortKey(title))?.includes(id);
    return id && agrees ? { value: id } : refuse('IMPORT_NAME_UNKNOWN', { name: quoted(name) });
  };
  return (cell) => {
    const ids: unknown[] = [];
    for (const name of namesIn(column, cell)) {
      const found = find(name);
      if ('issue' in found) return found;
      ids.push(found.value);
    }
    return { value: field.kind === 'references' ? ids : ids[0] };
  };
}
