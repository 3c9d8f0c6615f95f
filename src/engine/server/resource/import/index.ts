/** Import this lazily: it brings the CSV, zip and XML libraries with it. */
import { readFile } from 'node:fs/promises';
import type { Entity } from '../../../contract/catalog';
import { importedFields } from '../../../contract/sheet/columns';
import { Failure, invalid } from '../../core/failure';
import type { Call } from '../../core/feature';
import type { Reader } from '../../core/work';
import type { Columns } from '../../store/database';
import { checkFields } from '../input';
import { applyImport, type Outcome } from './apply';
import { importRequest, type ImportOptions } from './options';
import { planImport } from './plan';
import { MAX_PROBLEMS, quoted, type Problem } from './problems';
import { located, sampleOf, unmatchedNotes, type ImportReport } from './report';
import { isBlank } from './sheet';
import { readColumns, readTable } from './source';
import type { Table } from './table';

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

/** All rows or none. A dry run reports the errors that a real one is refused with. */
async function importFile(
  reader: Reader,
  entity: Entity,
  bytes: Buffer,
  options: ImportOptions,
): Promise<ImportReport> {
  const { dryRun = false, dateOrder, decimal } = options;
  const { sheet, table } = await readTable(entity, bytes, options);
  const { rows, headingRow } = table;
  if (rows.length === 0 && table.matched.length === 0) throw invalid('IMPORT_NO_ROWS');

  const notes: Problem[] = [...sheet.notes, ...unmatchedNotes(table)];
  if (table.rowsAbove > 0) notes.unshift({ msg: 'IMPORT_HEADINGS_AT', args: { row: headingRow } });
  const columns = await readColumns(reader, table, { dateOrder, decimal, delimiter: sheet.delimiter }, notes);
  const defaults = Object.fromEntries(importedFields(entity).map(({ name }) => [name, options.defaults?.[name]]));
  const problems = layoutProblems(reader, entity, table, defaults);
  const plan =
    problems.length > 0
      ? { changes: [], unchanged: 0, problems }
      : await planImport(reader, entity, { rows, columns, defaults });

  const outcome = await applyImport(reader, entity, plan, dryRun);
  const errors = located(entity, table, outcome.problems);
  if (errors[0] && !dryRun) throw new Failure(statusOf(outcome, plan.problems), errors[0].msg, errors);
  return {
    dryRun,
    rows: rows.length,
    created: outcome.created,
    updated: outcome.updated,
    unchanged: outcome.unchanged,
    columns: table.columns.map(({ heading, field }) => ({ heading: quoted(heading), field: field?.name ?? null })),
    sample: sampleOf(table, columns),
    notes,
    errors,
    moreErrors: outcome.problems.length > MAX_PROBLEMS,
  };
}

export async function handleImport(call: Call, entity: Entity): Promise<ImportReport> {
  const { file, ...options } = importRequest(call);
  return importFile(call, entity, await readFile(file.path), options);
}
