/** What a paste would do. */
import { isFileField, type Entity } from '../../../../contract/catalog';
import { fieldOfParam } from '../../../../contract/params';
import { ApiError } from '../../../data/api-error';
import { errorTexts, issueText, issueTextAt } from '../../../data/errors';
import { t } from '../../../i18n';
import { formValueOf, isSameValue } from '../../form/drafts';
import type { Shown } from '../../kinds/kind';
import { copiedText, type Read } from './cell-text';
import { positionOf } from './places';
import type { CellRange, Place, Sheet, Values } from './sheet';
import type { Change } from './writer';

export interface Pasted extends Place {
  text: string;
}

/** A pasted cell that differs from the stored one. */
export interface Planned extends Pasted {
  /** The new value, and for a reference its labels, as a record would hold them. */
  shown?: Values;
  problem?: string;
  /** No other text would help. */
  isLocked?: boolean;
}

/** Lays the texts over the table from the range's first cell. One text fills the range. A string says why it cannot be done. */
export function spread(sheet: Sheet, texts: string[][], range: CellRange): Pasted[] | string {
  const [record] = range.rows;
  const [field] = range.columns;
  if (!record || !field) return t('CELL.READ_ONLY');
  const only = texts.length === 1 && texts[0]?.length === 1 ? texts[0][0] : undefined;
  const table = only === undefined ? texts : range.rows.map(() => range.columns.map(() => only));
  const { row, column } = positionOf(sheet, { record, field });
  const rows = sheet.drawn.rows.slice(row);
  const columns = sheet.drawn.columns.slice(column);
  if (table.length > rows.length) return t('PASTE.TOO_MANY_ROWS', { pasted: table.length, room: rows.length });
  const width = Math.max(...table.map(({ length }) => length));
  if (width > columns.length) return t('PASTE.TOO_MANY_COLUMNS', { pasted: width, room: columns.length });
  const cells = table.flatMap((line, down) =>
    line.map((text, across) => ({ record: rows[down], field: columns[across], text }) as Pasted),
  );
  return cells.some(sheet.drawn.mayEdit) ? cells : t('CELL.READ_ONLY');
}

function isAsCopied(cell: Pasted): boolean {
  const copied = copiedText(cell);
  return cell.text === (typeof copied === 'string' ? copied : copied.number);
}

/** `rows` are the records as they are now. Cells that would stay as they are are left out. */
export async function plan(
  sheet: Sheet,
  pasted: Pasted[],
  rows: Shown[],
  read: (field: Pasted['field'], text: string, record: Shown) => Promise<Read>,
): Promise<Planned[]> {
  const planned: Planned[] = [];
  for (const given of pasted) {
    const record = rows.find(({ id }) => id === given.record.id);
    const cell = { ...given, record: record ?? given.record };
    const { field } = cell;
    if (record && isAsCopied(cell)) continue;
    if (!record || !sheet.drawn.mayEdit(cell) || isFileField(field)) {
      const problem = record
        ? t(sheet.drawn.mayEdit(cell) ? 'CELL.NOT_PASTABLE' : 'CELL.READ_ONLY')
        : issueText({ msg: 'ENTITY_DOES_NOT_EXIST' });
      planned.push({ ...cell, problem, isLocked: true });
      continue;
    }
    const found = await read(field, cell.text, record);
    if ('problem' in found) planned.push({ ...cell, ...found });
    else if (!isSameValue(found.value, formValueOf(field, record))) {
      const labels = field.reference && { [field.reference.as]: found.labels };
      planned.push({ ...cell, shown: { [field.name]: found.value, ...labels } });
    }
  }
  return planned;
}

/** One for each row, of the cells that could be read. */
export function changesOf(planned: Planned[]): Change[] {
  const changes = new Map<number, Change>();
  for (const { record, field, shown } of planned)
    if (shown)
      changes.set(record.id, {
        seen: record,
        values: { ...changes.get(record.id)?.values, [field.name]: shown[field.name] },
      });
  return [...changes.values()];
}

/** Puts each issue of a refused batch on the cell that it names, or else on its row's first. Other failures pass. */
export function withRefusals(entity: Entity, planned: Planned[], error: unknown): Planned[] {
  const changes = changesOf(planned);
  const isAboutRows = error instanceof ApiError && error.status >= 400 && error.status < 500;
  if (!isAboutRows) throw error;
  const refused = planned.map((cell) => ({ ...cell }));
  for (const issue of error.issues) {
    const row = changes[issue.row ?? (changes.length === 1 && issue.param ? 0 : -1)];
    const cells = refused.filter(({ record, shown }) => shown && record === row?.seen);
    const named = cells.find(({ field }) => field === fieldOfParam(entity, issue.param));
    const cell = named ?? cells[0];
    if (!cell) throw error;
    cell.problem = named ? issueTextAt(named.field, issue) : errorTexts(error.about([issue])).join(' ');
  }
  return refused;
}
