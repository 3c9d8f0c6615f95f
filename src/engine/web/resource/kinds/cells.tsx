import type { ReactNode } from 'react';
import { titleOf, type Field, type KindName } from '../../../contract/catalog';
import { isWebUrl } from '../../../contract/kinds/address';
import type { FileInfo } from '../../../contract/kinds/file';
import { isEmpty } from '../../../contract/kinds/kind';
import type { Money } from '../../../contract/money';
import { listIn } from '../../../contract/text-list';
import { entityNamed } from '../../data/catalog';
import { isObject } from '../../data/envelope';
import { labelOf, t } from '../../i18n';
import { formatBytes, formatDate, formatDay, formatMinute, formatNumber } from '../../i18n/format';
import { formatDuration, formatMoney } from '../../i18n/measures';
import { Badge } from '../../ui/Badge';
import { Thumbnail } from '../list/Thumbnail';
import { compoundCells, markdown } from './compound-cells';
import { Player } from './Player';
import type { CellProps, Show, Shown } from './kind';

type With<Value> = CellProps & { value: Value };

export const fileInfoOf = (field: Field, record: Shown | undefined): FileInfo | undefined =>
  (record?.[`${field.name}Info`] as FileInfo | null) ?? undefined;

/** The title of a reference's target, from the label that the record carries. */
export function targetTitle({ reference }: Field, label: unknown): string {
  if (!reference || !isObject(label)) return `#${String(label)}`;
  // The server sends only the id of a record that is out of the reader's reach.
  if (Object.keys(label).length === 1 && entityNamed(reference.entity).title.length > 0)
    return t('RECORD.OUT_OF_REACH');
  return label.deleted && reference.as === 'creator'
    ? t('RECORD.DELETED_USER')
    : titleOf(entityNamed(reference.entity), label);
}

const plain = ({ value }: With<unknown>): string => String(value);

const references = ({ field, record, value }: With<unknown>): string =>
  [record[field.reference?.as ?? ''] ?? value]
    .flat()
    .map((label) => targetTitle(field, label))
    .join(', ');

const player = ({ value, field, record, full }: With<string>): ReactNode => (
  <Player
    url={value}
    name={fileInfoOf(field, record)?.name ?? labelOf(field.label)}
    isSound={field.kind === 'audio'}
    inline={full}
  />
);

const compound = compoundCells(showValue);

const SHOW: Record<KindName, Show> = {
  text: plain,
  markdown,
  uuid: plain,
  currency: plain,
  time: ({ value }: With<unknown>) => String(value).replace(/^(\d\d:\d\d):00$/, '$1'),
  duration: ({ value }: With<unknown>) => formatDuration(String(value)),
  // A conflict shows what is half typed, and an event what a field held under an earlier kind.
  money: ({ value }: With<Money>) =>
    typeof value.currency === 'string'
      ? formatMoney(value.amount, value.currency)
      : JSON.stringify(value).replace(/^"|"$/g, ''),
  ...compound,
  enumList: compound.list,
  email: plain,
  phone: plain,
  ipv4: plain,
  integer: ({ value, field: { currencyField }, record }: With<number>) =>
    currencyField && record[currencyField] && Number.isInteger(value)
      ? formatMoney(value, String(record[currencyField]))
      : String(value),
  longText: ({ value, full }: With<string>) => <span className={full ? 'prose' : 'clamped'}>{value}</span>,
  number: ({ value }: With<number>) => formatNumber(value),
  boolean: ({ value }: With<boolean>) => t(value ? 'FIELD.YES' : 'FIELD.NO'),
  date: ({ value }: With<string>) => formatDate(value),
  dateTime: ({ value, field, full }: With<string>) => (
    <time dateTime={value}>{field.implied && !full ? formatDay(value) : formatMinute(value)}</time>
  ),
  enum({ value, field }: With<string | number>) {
    const option = field.options?.find((candidate) => candidate.value === value);
    const text = option ? labelOf(option.label) : value;
    return option?.color ? <Badge color={option.color}>{text}</Badge> : text;
  },
  url: ({ value }: With<string>) =>
    isWebUrl(value) ? (
      <a href={value} target="_blank" rel="noreferrer">
        {value}
      </a>
    ) : (
      value
    ),
  textList: ({ value }: With<unknown>) => listIn(value).join(', '),
  json: ({ value, full }: With<unknown>) => (
    <code className={full ? 'prose' : 'clamped'}>{JSON.stringify(value, null, 2)}</code>
  ),
  reference: references,
  references,
  image({ value, field, record, full }: With<string>) {
    if (full) return <img className="preview" src={value} alt={labelOf(field.label)} loading="lazy" />;
    const info = fileInfoOf(field, record);
    return (
      <Thumbnail
        url={value}
        smallUrl={info?.thumbnail}
        name={info?.name ?? labelOf(field.label)}
        aspect={field.aspect}
      />
    );
  },
  video: player,
  audio: player,
  file({ value, field, record, full }: With<string>) {
    const info = fileInfoOf(field, record);
    const text = info ? `${info.name} (${formatBytes(info.size)})` : labelOf(field.label);
    if (!isWebUrl(value) && !value.startsWith('/')) return text;
    return (
      <>
        <a href={value} download>
          {text}
        </a>
        {info && (
          <code className="digest" title={info.sha256}>
            SHA-256 {full ? info.sha256 : `${info.sha256.slice(0, 12)}…`}
          </code>
        )}
      </>
    );
  },
};

/** A field of a record as its kind shows it. Other backends may send a reference's label without its id. */
export function showValue(props: CellProps): ReactNode {
  const { field, record } = props;
  const value = record[field.name] ?? record[field.reference?.as ?? ''];
  return isEmpty(value) ? null : SHOW[field.kind]({ ...props, value: value as never });
}
