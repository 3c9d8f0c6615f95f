/** How the kinds that hold other values, and formatted text, are shown. */
import { Fragment, lazy, Suspense, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import type { FileInfo } from '../../../contract/kinds/file';
import { isEmpty } from '../../../contract/kinds/kind';
import { labelOf } from '../../i18n';
import type { CellProps } from './kind';

const MarkdownView = lazy(() => import('./markdown/MarkdownView'));

type With<Value> = CellProps & { value: Value };

/** A row of the grid has room for no more. */
const ITEMS_IN_A_CELL = 5;
const EXCERPT_LENGTH = 300;

/** Roughly the words without their markup, which spares a grid the parser. */
const excerptOf = (markdown: string): string =>
  markdown
    .slice(0, EXCERPT_LENGTH)
    .replace(/^[ \t]*(?:(?:#+|[>*+-]) )+/gm, '')
    .replace(/\\([!-/:-@[-`{-~])|\]\((?:\\.|[^)])*\)|\*+(?=\S)|(?<=\S)\*+|~~|[`[]|\\$/gm, '$1')
    .replace(/&#(\d{2,6});/g, (_entity, code: string) => String.fromCodePoint(Number(code)));

export function markdown({ value: given, full }: With<unknown>): ReactNode {
  const value = String(given);
  if (!full) return <span className="clamped">{excerptOf(value)}</span>;
  return (
    <Suspense fallback={<span className="prose">{value}</span>}>
      <MarkdownView text={value} />
    </Suspense>
  );
}

const inLine = (shown: ReactNode[], separator: string): ReactNode =>
  shown.map((one, index) => (
    <Fragment key={index}>
      {index > 0 && separator}
      {one}
    </Fragment>
  ));

type ShowAny = (props: With<unknown>) => ReactNode;

export function compoundCells(show: (props: CellProps) => ReactNode): Record<'group' | 'list' | 'files', ShowAny> {
  const part = (field: Field, value: unknown, full?: boolean, info?: FileInfo): ReactNode =>
    show({ field, full, record: { id: 0, [field.name]: value, [`${field.name}Info`]: info } });
  return {
    group({ field: { fields = [] }, value, full }) {
      const held = value as Record<string, unknown>;
      const filled = fields.filter(({ name }) => !isEmpty(held[name]));
      if (!full)
        return inLine(
          filled.map((one) => part(one, held[one.name])),
          ' · ',
        );
      return (
        <dl className="parts">
          {filled.map((one) => (
            <div key={one.name}>
              <dt>{labelOf(one.label)}</dt>
              <dd>{part(one, held[one.name], true)}</dd>
            </div>
          ))}
        </dl>
      );
    },
    list({ field, value, full }) {
      const item = field.item as Field;
      const items = [value].flat();
      if (full && (item.fields ?? item.item))
        return (
          <ol className="items">
            {items.map((one, index) => (
              <li key={index}>{part(item, one, true)}</li>
            ))}
          </ol>
        );
      // In a row, a group goes by its first part.
      const [first] = item.fields ?? [];
      const shown = items
        .slice(0, full ? undefined : ITEMS_IN_A_CELL)
        .map((one) =>
          first ? part(first, (one as Record<string, unknown> | null)?.[first.name]) : part(item, one, full),
        );
      const separator = !item.options ? '; ' : item.options.every(({ color }) => color) ? ' ' : ', ';
      return inLine(shown.length < items.length ? [...shown, `+${items.length - shown.length}`] : shown, separator);
    },
    files({ field, value, record, full }) {
      const infos = (record[`${field.name}Info`] ?? []) as FileInfo[];
      const urls = [value].flat();
      const count = full ? urls.length : Math.min(urls.length, ITEMS_IN_A_CELL);
      return (
        <div className={full ? 'files full' : 'files'}>
          {urls.slice(0, count).map((url, index) => (
            <div key={index}>{part({ ...(field.item as Field), label: field.label }, url, full, infos[index])}</div>
          ))}
          {count < urls.length && `+${urls.length - count}`}
        </div>
      );
    },
  };
}
