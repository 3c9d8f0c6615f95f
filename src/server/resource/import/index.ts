/** Import this lazily: it brings the CSV, charset, zip and XML libraries with it. */
import { readFile } from 'node:fs/promises';
import type { Entity } from '../../../contract/catalog';
import { IMPORT_LIMITS, importedFields } from '../../../contract/sheet/columns';
import { Failure, invalid } from '../../core/failure';
import type { Call } from '../../core/feature';
import type { Reader } from '../../core/work';
import type { Columns } from '../../store/database';
import { checkFields } from '../input';
import { applyImport, type Outcome } from './apply';
import { layoutOf, type Layout } from './layout';
import { importRequest, type ImportOptions } from './options';
import { planImport } from './plan';
import { MAX_PROBLEMS, quoted, type Problem } from './problems';
import { located, sampleOf, unmatchedNotes, type ImportReport } from './report';
import { isBlank, tooManyRows } from './sheet';
import { readColumns, readSheet } from './source';

/** What is wrong with the file as a whole is said once, not for each row. */
function layoutProblems({ actor }: Reader, entity: Entity, layout: Layout, defaults: Columns): Problem[] {
  const { columns, rows, headingRow: row, problems } = layout;
  const columnOf = (name?: string): number => columns.findIndex(({ field }) => field && field.name === name);
  if (!columns.some(({ field }) => field && !field.implied)) return [...problems, { msg: 'IMPORT_NO_COLUMNS', row }];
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
  const { dryRun = false, encoding, mapping, dateOrder, decimal } = options;
  const sheet = await readSheet(entity, bytes, encoding);
  const layout = layoutOf(entity, sheet.rows, mapping);
  const { rows, headingRow } = layout;
  if (rows.length > IMPORT_LIMITS.rows) throw tooManyRows();
  if (rows.length === 0 && !layout.columns.some(({ field }) => field)) throw invalid('IMPORT_NO_ROWS');

  const notes: Problem[] = [...sheet.notes, ...unmatchedNotes(layout)];
  if (sheet.rows[0]?.number !== headingRow) notes.unshift({ msg: 'IMPORT_HEADINGS_AT', args: { row: headingRow } });
  const columns = await readColumns(reader, layout, { dateOrder, decimal, delimiter: sheet.delimiter }, notes);
  const defaults = Object.fromEntries(importedFields(entity).map(({ name }) => [name, options.defaults?.[name]]));
  const problems = layoutProblems(reader, entity, layout, defaults);
  const plan =
    problems.length > 0
      ? { changes: [], unchanged: 0, problems }
      : await planImport(reader, entity, { rows, columns, width: layout.columns.length, defaults });

  const outcome = await applyImport(reader, entity, plan, dryRun);
  const errors = located(entity, layout, outcome.problems);
  if (errors[0] && !dryRun) throw new Failure(statusOf(outcome, plan.problems), errors[0].msg, errors);
  return {
    dryRun,
    rows: rows.length,
    created: outcome.created,
    updated: outcome.updated,
    unchanged: outcome.unchanged,
    columns: layout.columns.map(({ heading, field }) => ({ heading: quoted(heading), field: field?.name ?? null })),
    sample: sampleOf(layout, columns),
    notes,
    errors,
    moreErrors: outcome.problems.length > MAX_PROBLEMS,
  };
}

export async function handleImport(call: Call, entity: Entity): Promise<ImportReport> {
  const { file, ...options } = importRequest(call);
  return importFile(call, entity, await readFile(file.path), options);
}
