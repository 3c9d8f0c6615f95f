/** From a file's bytes to its report, whether a call waits for that or a task works on it. */
import type { Entity } from '../../../contract/catalog';
import { importedFields } from '../../../contract/sheet/columns';
import { Failure, invalid } from '../../core/failure';
import type { Reader, Writer } from '../../core/work';
import type { Columns } from '../../store/database';
import { checkFields } from '../input';
import { rulesOf } from '../rules';
import { applyImport, type Overseer } from './apply';
import { Diff } from './diff';
import type { ImportOptions } from './options';
import { Outcome } from './outcome';
import { Plan, type ReadColumn } from './plan';
import { quoted, type Problem } from './problems';
import { located, sampleOf, unmatchedNotes, type ImportReport } from './report';
import { isBlank } from './sheet';
import { readColumns, readTable } from './source';
import type { Table } from './table';

/** A file as it was understood. */
export interface Reading {
  entity: Entity;
  options: ImportOptions;
  table: Table;
  columns: ReadColumn[];
  /** The columns' readers add to these as they go. */
  notes: Problem[];
}

export async function readImport(
  reader: Reader,
  entity: Entity,
  bytes: Buffer,
  options: ImportOptions,
): Promise<Reading> {
  const { dateOrder, decimal } = options;
  const { sheet, table } = await readTable(entity, bytes, options);
  if (table.rows.length === 0 && table.matched.length === 0) throw invalid('IMPORT_NO_ROWS');
  const notes: Problem[] = [...sheet.notes, ...unmatchedNotes(table)];
  if (table.rowsAbove > 0) notes.unshift({ msg: 'IMPORT_HEADINGS_AT', args: { row: table.headingRow } });
  const columns = await readColumns(reader, table, { dateOrder, decimal, delimiter: sheet.delimiter }, notes);
  return { entity, options, table, columns, notes };
}

/** What is wrong with the file as a whole is said once, not for each row. */
function layoutProblems({ actor }: Reader, entity: Entity, table: Table, defaults: Columns): Problem[] {
  const { matched, rows, headingRow: row, problems } = table;
  const columnOf = (name?: string): number => matched.findIndex(({ field }) => field.name === name);
  if (!matched.some(({ field }) => !field.implied)) return [...problems, { msg: 'IMPORT_NO_COLUMNS', row }];
  const id = columnOf('id');
  const needed = rows.some(({ cells }) => isBlank(cells[id]))
    ? checkFields(actor, entity, defaults, { call: 'create' }).issues.map(({ param }) => param)
    : [];
  const missing = needed
    .filter((param) => columnOf(param) < 0)
    .map((param) => ({ msg: 'IMPORT_COLUMN_MISSING', param }));
  if (columnOf('updatedAt') < 0 && rows.some(({ cells }) => !isBlank(cells[id])))
    missing.push({ msg: 'IMPORT_UPDATED_AT_NEEDED', param: 'id' });
  return [...problems, ...missing.map((problem) => ({ ...problem, row }))];
}

/** A conflict or a lack of rights keeps its own status, unless the file has faults of other kinds too. */
function statusOf({ statuses }: Outcome, planned: Problem[]): number {
  const all = new Set([...statuses, ...planned.map(({ msg }) => (msg === 'CHANGED_MEANWHILE' ? 409 : 400))]);
  const [status = 400] = all;
  return all.size === 1 && [403, 409].includes(status) ? status : 400;
}

export function reportOf({ entity, options, table, columns, notes }: Reading, outcome = new Outcome()): ImportReport {
  return {
    dryRun: options.dryRun ?? false,
    rows: table.rows.length,
    created: outcome.created,
    updated: outcome.updated,
    unchanged: outcome.unchanged,
    columns: table.columns.map(({ heading, field }) => ({ heading: quoted(heading), field: field?.name ?? null })),
    sample: sampleOf(table, columns),
    notes,
    errors: located(entity, table, outcome.problems),
    moreErrors: outcome.isHopeless,
  };
}

/** All rows or none. A dry run reports the errors that a real one is refused with. */
export async function runImport(caller: Reader & Writer, reading: Reading, overseer?: Overseer): Promise<ImportReport> {
  const { entity, options, table, columns } = reading;
  const { dryRun = false } = options;
  const defaults = Object.fromEntries(importedFields(entity).map(({ name }) => [name, options.defaults?.[name]]));
  const plan = new Plan(caller, entity, { rows: table.rows, columns, defaults });
  plan.problems.push(...layoutProblems(caller, entity, table, defaults));
  if (plan.problems.length === 0) await plan.make(overseer && (() => overseer.proceed()));
  reading.notes.push(...plan.notes);

  const diff = dryRun ? new Diff(entity) : undefined;
  const outcome = await applyImport(caller, plan, { entity, claims: plan.claims, diff, dryRun, overseer });
  const report = reportOf(reading, outcome);
  const { errors } = report;
  if (!diff && errors[0]) throw new Failure(statusOf(outcome, plan.problems), errors[0].msg, errors);
  if (!diff) return report;
  const { changes, shownRows: rows } = diff;
  // What a record holds now is shown, and so it is read.
  if (rows.length > 0)
    for (const rules of rulesOf(caller.app, entity)) await rules.afterList?.({ reader: caller, rows });
  return { ...report, changes, moreChanges: changes.length < outcome.created + outcome.updated };
}
