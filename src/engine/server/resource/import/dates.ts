import { isDate } from '../../../contract/kinds/date';
import { refuse } from '../../../contract/kinds/kind';
import type { CellReader, ColumnContext } from './cell-reader';
import { isoDay, spelledDate, type Spelled } from './date-spellings';
import { inTurns, textOf } from './sheet';

type Order = 'dmy' | 'mdy';

const CANONICAL = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d\.\d{3}Z)?$/;

const dayOf = ({ year, pair: [first, second], isOrderOpen }: Spelled, order: Order): string =>
  isOrderOpen && order === 'mdy' ? isoDay(year, first, second) : isoDay(year, second, first);

/** The one order in which the text is a real date, as 25/04/2030 is. */
function orderProvenBy(spelled: Spelled | undefined): Order | undefined {
  if (!spelled?.isOrderOpen || spelled.pair.every((part) => part <= 12)) return undefined;
  return (['dmy', 'mdy'] as const).find((order) => isDate(dayOf(spelled, order)));
}

/** The order that most cells prove, with the first row that does. */
async function provenOrder({ rows, index }: ColumnContext): Promise<{ order: Order; row: number } | undefined> {
  const proofs: Record<Order, number[]> = { dmy: [], mdy: [] };
  for await (const some of inTurns(rows)) {
    for (const { number, cells } of some) {
      const cell = cells[index];
      const order = typeof cell === 'string' && !/^\d{4}/.test(cell) && orderProvenBy(spelledDate(cell));
      if (order) proofs[order].push(number);
    }
  }
  const order = proofs.mdy.length > proofs.dmy.length ? 'mdy' : 'dmy';
  const [row] = proofs[order];
  return row === undefined ? undefined : { order, row };
}

/** One order holds for the whole column. Unless it is given or proven, it is day first, as the console shows dates. */
export async function dateReader(column: ColumnContext): Promise<CellReader> {
  const { field, dateOrder, note } = column;
  const proof = dateOrder ? undefined : await provenOrder(column);
  const order = dateOrder ?? proof?.order ?? 'dmy';
  const hasTime = field.kind === 'dateTime';
  return (cell) => {
    const text = textOf(cell);
    if (CANONICAL.test(text) && text.length > 10 === hasTime) return { value: text };
    const spelled = spelledDate(text);
    if (!spelled) return refuse(hasTime ? 'DATE_TIME_INVALID' : 'DATE_INVALID');
    if (proof && (orderProvenBy(spelled) ?? order) !== order)
      return refuse('IMPORT_DATE_ORDERS_MIXED', { row: proof.row });
    if (spelled.isOrderOpen) note({ msg: order === 'dmy' ? 'IMPORT_DAY_FIRST' : 'IMPORT_MONTH_FIRST' });
    if (spelled.year.length === 2) note({ msg: 'IMPORT_SHORT_YEARS' });
    const { time, zone } = spelled;
    if (!hasTime) return /[1-9]/.test(time ?? '') ? refuse('IMPORT_DATE_HAS_TIME') : { value: dayOf(spelled, order) };
    if (!zone) note({ msg: time ? 'IMPORT_TIMES_IN_UTC' : 'IMPORT_END_OF_DAY' });
    return { value: `${dayOf(spelled, order)}T${time ?? '23:59:59.999'}${zone ?? 'Z'}` };
  };
}
