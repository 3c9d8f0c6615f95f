import { isFileKind, type Column } from '../../contract/storage';
import type { App } from '../core/app';
import type { Columns } from '../store/database';
import { derivedColumns } from '../store/derived';
import { isSealed } from './data-keys';
import type { PlainFiles } from './plain-files';

/** A value that `keys.seal` made under a former secret, as it is under the present one. */
function sealedAgain({ keys }: App, { holds }: Column, stored: unknown): unknown {
  const purpose = holds?.sealedFor;
  if (!purpose || typeof stored !== 'string' || keys.present.tryUnseal(purpose, stored) !== undefined) return stored;
  const text = keys.generations.map((each) => each.tryUnseal(purpose, stored)).find((found) => found !== undefined);
  return text === undefined ? stored : keys.seal(purpose, text);
}

/** The columns of a stored row that are not as they should be, with their right values. A copy in the trash has no derived ones. */
export async function changesTo(app: App, table: string, row: Columns, files: PlainFiles): Promise<Columns> {
  const { columns, derived, mayHoldSealed } = app.seals.schema.table(table);
  const seal = app.seals.of(table);
  const names = Object.keys(columns).filter((name) => name in row);
  const opened = Object.fromEntries(names.map((name) => [name, seal.openIfSealed(name, row.id, row[name])]));
  const wanted = { ...opened };
  for (const name of names) {
    const column = columns[name] as Column;
    const value = opened[name];
    const holdsFiles = column.holds?.sealed && isFileKind(column.holds.kind) && typeof value === 'string';
    wanted[name] = holdsFiles ? await files.sealed(value) : sealedAgain(app, column, value);
  }
  if (derived && mayHoldSealed) Object.assign(wanted, seal.blindKeys(derivedColumns(derived, wanted)));

  const isStoredRightly = (name: string): boolean =>
    seal.columns.includes(name) ? row[name] === null || app.seals.keys.isNewest(row[name]) : !isSealed(row[name]);
  const stale = names.filter((name) => wanted[name] !== opened[name] || !isStoredRightly(name));
  return seal.seal(row.id as number, Object.fromEntries(stale.map((name) => [name, wanted[name]])));
}
