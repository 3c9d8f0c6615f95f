/** One pass over a field: converts each stored value, checks it against the rules, and mends it as declared. */
import { isEmpty, type Checked, type Issue } from '../../../contract/kinds/kind';
import { isFileKind, type Column, type Holds } from '../../../contract/storage';
import type { TableSeal } from '../../sealing/table-seal';
import type { Columns, Db, Store } from '../database';
import { convert, holdsOf, mendsFor, misfit } from './convert';
import { filesLost, type KeptData } from './kept-data';
import { pagesOf, writeCells, type Cell, type Place, type Source } from './places';
import type { UniqueValues } from './unique-values';

/** A value that breaks its field's rules. It waits for the end of the upgrade, since a later migration may admit it. */
export interface Misfit {
  issue: Issue;
  /** The declaration under which the value was stored. */
  from: Holds;
  /** The value, if its place was made anew without it, or if it is a file that must not be forgotten. */
  setAside?: unknown;
}

/** By the id of the row. */
export type Misfits = Record<'rows' | 'trash', Map<number, Misfit>>;

export interface Rewrite {
  table: string;
  field: string;
  from: Holds;
  to: Column;
  source: Source;
  /** Absent if the values stay in their source. */
  newPlace?: Place;
  uniques: UniqueValues[];
  earlier?: Misfits;
  beforeWrite(): Promise<void>;
}

interface Context {
  db: Db;
  dialect: Store['dialect'];
  kept: KeptData;
  sealOf(table: string): TableSeal;
}

const isSame = (a: unknown, b: unknown): boolean =>
  (a ?? null) === (b ?? null) || ((Array.isArray(a) || Array.isArray(b)) && sameIds(a ?? [], b ?? []));

const sameIds = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The value to convert: the one in the row, or the one that an earlier pass could not place. */
function pending(stored: unknown, from: Holds, earlier?: Misfit): { value: unknown; from: Holds } {
  if (!earlier) return { value: stored, from };
  return { value: isEmpty(stored) ? (earlier.setAside ?? null) : stored, from: earlier.from };
}

/** The exact conversion if `objection` has none, or else the first mend that will do. */
function settle(
  id: number,
  { value, from }: ReturnType<typeof pending>,
  to: Column,
  objection: (value: unknown) => Checked | undefined = () => undefined,
): Checked {
  const judged = (checked: Checked): Checked => ('value' in checked && objection(checked.value)) || checked;
  const exact = judged(convert(value, from, holdsOf(to)));
  if ('value' in exact) return exact;
  const mends = mendsFor(id, value, from, to).map(judged);
  return mends.find((mend) => 'value' in mend) ?? exact;
}

async function idsOf(db: Db, table: string): Promise<Set<unknown>> {
  const ids = new Set<unknown>();
  for await (const cells of pagesOf(db, table, { constant: null })) for (const { id } of cells) ids.add(id);
  return ids;
}

async function rewriteRows(context: Context, rewrite: Rewrite): Promise<Misfits['rows']> {
  const { table, field, to, source, newPlace, uniques, earlier } = rewrite;
  const seal = context.sealOf(table);
  const otherFields = uniques.flatMap((unique) => unique.otherFields);
  async function* pages(): ReturnType<typeof pagesOf> {
    for await (const cells of pagesOf(context.db, table, source, otherFields)) {
      for (const cell of cells) {
        cell.value = seal.openIfSealed(field, cell.id, cell.value);
        for (const other of otherFields) cell.row[other] = seal.openIfSealed(other, cell.id, cell.row[other]);
      }
      yield cells;
    }
  }
  const oldOf = ({ id, value }: Cell): ReturnType<typeof pending> =>
    pending(value, rewrite.from, earlier?.rows.get(id));

  // Values that need no mending take their places first, so that no mended one pushes them out.
  if (uniques.length > 0) {
    for await (const cells of pages()) {
      for (const cell of cells) {
        const old = oldOf(cell);
        const exact = convert(old.value, old.from, holdsOf(to));
        if ('issue' in exact) continue;
        for (const unique of uniques) unique.hold(cell.row, exact.value, isSame(exact.value, cell.value));
      }
    }
  }

  let targets: Set<unknown> | undefined;
  const objection = (row: Columns, stored: unknown) => (value: unknown) => {
    if (value !== null && targets && [value].flat().some((id) => !targets?.has(id))) return misfit('NO_TARGET');
    if (uniques.some((unique) => unique.isTaken(row, value, isSame(value, stored)))) return misfit('REPEATED');
    return undefined;
  };
  const misfits: Misfits['rows'] = new Map();
  for await (const cells of pages()) {
    if (to.references) targets ??= await idsOf(context.db, to.references);
    const written: Cell[] = [];
    const lostFiles: unknown[] = [];
    for (const cell of cells) {
      const [{ id, row }, old] = [cell, oldOf(cell)];
      const checked = settle(id, old, to, objection(row, cell.value));
      if ('issue' in checked) {
        const setAside = newPlace || isEmpty(cell.value) || isFileKind(old.from.kind) ? old.value : undefined;
        misfits.set(id, { issue: checked.issue, from: old.from, setAside });
        if (newPlace) written.push({ id, value: null });
        continue;
      }
      const isUnchanged = isSame(checked.value, cell.value);
      for (const unique of uniques) unique.hold(row, checked.value, isUnchanged);
      if (newPlace || !isUnchanged) written.push({ id, value: checked.value });
      if (isFileKind(old.from.kind)) lostFiles.push(filesLost(old.value, checked.value));
    }
    await context.kept.forgetFiles(lostFiles);
    if (written.length === 0) continue;
    await rewrite.beforeWrite();
    const sealed = written.map(({ id, value }) => ({ id, value: seal.sealValue(field, id, value) }));
    await writeCells(context, table, newPlace ?? (source as Place), to.type, sealed);
  }
  return misfits;
}

/** Whether a deleted row's targets exist, and its values are still free, is asked when it is restored. */
async function rewriteCopies(context: Context, rewrite: Rewrite): Promise<Misfits['trash']> {
  const { table, field, from, to, source, earlier } = rewrite;
  const misfits: Misfits['trash'] = new Map();
  const seal = context.sealOf(table);
  await context.kept.changeCopies(table, (row) => {
    const stored = 'constant' in source ? source.constant : seal.openIfSealed(field, row.id, row[field] ?? null);
    const old = pending(stored, from, earlier?.trash.get(row.id));
    const checked = settle(row.id, old, to);
    if ('issue' in checked) return void misfits.set(row.id, { issue: checked.issue, from: old.from });
    row[field] = seal.sealValue(field, row.id, checked.value) ?? (to.holds?.kind === 'references' ? [] : null);
    return isFileKind(old.from.kind) ? filesLost(old.value, checked.value) : undefined;
  });
  return misfits;
}

export async function rewriteField(context: Context, rewrite: Rewrite): Promise<Misfits> {
  return { rows: await rewriteRows(context, rewrite), trash: await rewriteCopies(context, rewrite) };
}
