/** The engine for feature code that knows its entity: typed rows, the usual rules and events, no permission asked. */
import type { EntityName } from '../../contract/generated';
import { notFound } from '../core/failure';
import type { Work } from '../core/work';
import type { Stored } from '../store/database';
import { everyRow, findRow, rowsById } from './read';
import { deleteRows } from './remove';
import type { Row } from './rows';
import { insertRows, updateRows } from './save';
import type { Upload } from './upload';

/** Stored forms, unchecked: pass a caller's input through `acceptInput` first. Other keys reach the rules. */
export type NewValues<E extends EntityName> = { [Name in keyof Stored<E>]?: Stored<E>[Name] | Upload } & Record<
  string,
  unknown
>;

export async function insertMany<E extends EntityName>(
  work: Work,
  name: E,
  batch: NewValues<E>[],
): Promise<Stored<E>[]> {
  return (await insertRows(work, work.app.entity(name), batch)) as unknown as Stored<E>[];
}

export async function insertOne<E extends EntityName>(work: Work, name: E, values: NewValues<E>): Promise<Stored<E>> {
  return (await insertMany(work, name, [values]))[0] as Stored<E>;
}

export async function updateOne<E extends EntityName>(
  work: Work,
  name: E,
  id: number,
  values: NewValues<E>,
): Promise<Stored<E>> {
  const entity = work.app.entity(name);
  const previous = await findRow(work, entity, id, everyRow(work.db, entity));
  return (await updateRows(work, entity, [{ previous, values }]))[0] as unknown as Stored<E>;
}

export async function deleteMany(work: Work, name: EntityName, ids: number[]): Promise<void> {
  const entity = work.app.entity(name);
  const rows: Row[] = [...(await rowsById(work, entity, everyRow(work.db, entity), ids)).values()];
  if (rows.length < new Set(ids).size) throw notFound();
  await deleteRows(work, entity, rows);
}
