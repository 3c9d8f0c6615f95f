/** Tells the operator which stored rows stop an upgrade. It names ids and never a value, which may be private. */
import type { Issue } from '../../../contract/kinds/kind';
import type { Holds } from '../../../contract/storage';
import type { Misfits } from './rewrite-field';

export interface BrokenField {
  /** `entity.field` */
  name: string;
  holds: Holds;
  misfits: Misfits;
}

const IDS_SHOWN = 10;

const FIT = '{ fit: true }';
const OTHERWISE = '{ otherwise: <value> }';

/** What is wrong, and the mend that usually suits it. */
function explain({ msg, args = {}, param }: Issue, { kind, entity }: Holds): [string, string] {
  const known: Record<string, [string, string]> = {
    REQUIRED: ['has no value', OTHERWISE],
    TOO_LONG: [`is longer than ${args.max} characters`, FIT],
    TOO_SHORT: [`is shorter than ${args.min} characters`, OTHERWISE],
    TOO_LARGE: [`is above ${args.max}`, FIT],
    TOO_SMALL: [`is below ${args.min}`, FIT],
    NOT_ABOVE: [`is not above ${args.min}`, OTHERWISE],
    NOT_BELOW: [`is not below ${args.max}`, OTHERWISE],
    NOT_A_MULTIPLE: [`is not a multiple of ${args.step}`, FIT],
    NOT_AN_INTEGER: ['is not a whole number', '{ fit: true, otherwise: <value> }'],
    TOO_MANY_ITEMS: [`has more items than ${args.max}`, FIT],
    TOO_FEW_ITEMS: [`has fewer items than ${args.min}`, OTHERWISE],
    CONTROL_CHARACTERS: ['has a line break or a control character', FIT],
    PATTERN_MISMATCH: [`does not match ${args.pattern}`, OTHERWISE],
    NOT_AN_OPTION: [`is none of ${args.options}`, '{ replace: { <old value>: <new value> } }'],
    IMAGE_TOO_LARGE: ['is too large a file', '{ otherwise: null }'],
    FILE_TOO_LARGE: ['is too large a file', '{ otherwise: null }'],
    NOT_EXACT: [`cannot become the kind ${kind} without a loss`, '{ fit: true, otherwise: <value> }'],
    OTHER_TARGET: [`points at another entity than ${entity}`, '{ replace: { <old id>: <new id> } }'],
    NO_TARGET: [`points at no stored ${entity}`, OTHERWISE],
    REPEATED: ['repeats the value of another row', '{ rows: { <id>: <value> } }'],
  };
  const [fault, mend] = known[msg] ?? [`is not a valid ${param ? 'value' : kind}`, OTHERWISE];
  // Without the items' numbers, rows with one fault stay in one line.
  const part = param?.replace(/\b\d+\b/g, '*');
  if (!part) return [fault, mend];
  return [`at ${part} ${fault}`, msg === 'REQUIRED' ? `${OTHERWISE}, or a default on the part` : mend];
}

function linesOf({ name, holds, misfits }: BrokenField): string[] {
  const groups = new Map<string, { fault: string; where: string; ids: number[] }>();
  const mends = new Set<string>();
  for (const [place, where] of [
    ['rows', ''],
    ['trash', ' in the trash'],
  ] as const) {
    for (const [id, { issue }] of misfits[place]) {
      const [fault, mend] = explain(issue, holds);
      if (!groups.has(fault + where)) groups.set(fault + where, { fault, where, ids: [] });
      groups.get(fault + where)?.ids.push(id);
      mends.add(mend);
    }
  }
  const faults = [...groups.values()].map(({ fault, where, ids }) => {
    const first = ids.sort((a, b) => a - b).slice(0, IDS_SHOWN);
    const [rows, label] = ids.length === 1 ? ['1 row', 'id'] : [`${ids.length} rows`, 'ids'];
    return `  ${name} ${fault} in ${rows}${where}: ${label} ${first.join(', ')}${ids.length > IDS_SHOWN ? ', …' : ''}`;
  });
  return [...faults, `    for example, x-mend: ${[...mends].join(' or ')}`];
}

export const refusalOf = (fields: BrokenField[]): string =>
  [
    'Stored rows break the new rules, so the database was not upgraded and nothing was changed.',
    ...fields.flatMap(linesOf),
    'Correct these rows with the previous version. Or give each field an x-mend, which says what becomes of such values',
    'on either database, and run `npm run generate`. See "Changing an entity" in docs/entities.md.',
  ].join('\n');
