import { Fragment, type ReactNode } from 'react';
import { useGetMany } from 'react-admin';
import type { Entity, Field } from '../../../../contract/catalog';
import { isDuration } from '../../../../contract/duration';
import { singleOf } from '../../../../contract/filters/operators';
import { isDate } from '../../../../contract/kinds/date';
import { translationOf } from '../../../../contract/translations';
import { entityNamed } from '../../../data/catalog';
import { readPeriod } from '../../../data/periods';
import { useCan } from '../../../data/rights';
import { labelOf, language, t } from '../../../i18n';
import { formatDate, formatDay, formatMinute, formatNumber, localTime } from '../../../i18n/format';
import { formatDuration } from '../../../i18n/measures';
import { overridesOf } from '../../customize';
import { targetTitle } from '../../kinds/cells';
import type { Shown } from '../../kinds/kind';
import { cellOf } from '../../screen';
import { parametersOf, type Condition, type Test } from './conditions';

/** A chip names no more values than this. */
const FEW = 3;

/** Says so where a filter takes something other than what the list shows. */
export function filterLabel(entity: Entity, field: Field): string {
  const label = labelOf(field.label);
  if (field.currencyField) return t('FILTER.IN_MINOR_UNITS', { label });
  return translationOf(entity, field.name, language.get()) ? t('FILTER.UNTRANSLATED', { label }) : label;
}

export function testLabel(field: Field, test: Test): string {
  const isAboutItems = singleOf(field) !== field && ['is', 'anyOf', 'not'].includes(test);
  return t(isAboutItems ? `FILTER.ITEMS.${test}` : `FILTER.TEST.${test}`);
}

export function periodLabel(text: unknown): string {
  const { name, days } = readPeriod(text) ?? {};
  return t(`FILTER.PERIOD.${name}`, { smart_count: days });
}

export const rawText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** The beginning and the end of a day go by the day alone. */
function momentText(text: string): string {
  if (isDate(text)) return formatDate(text);
  if (Number.isNaN(Date.parse(text))) return text;
  return /T(00:00:00|23:59:59)$/.test(localTime(text)) ? formatDay(text) : formatMinute(text);
}

function TargetName({ field, id }: { field: Field; id: number }): ReactNode {
  const target = entityNamed(field.reference?.entity ?? '');
  const enabled = useCan()(`${target.module}.read`);
  const [record] = useGetMany<Shown>(target.name, { ids: [id] }, { enabled, onError: () => undefined }).data ?? [];
  return targetTitle(field, record ?? id);
}

/** An address may hold anything, so a value that is not of its field's kind is shown as it is. */
function valueText(entity: Entity, field: Field, value: unknown): ReactNode {
  const text = rawText(value);
  const { kind, options } = singleOf(field);
  if (field.reference && /^\d{1,15}$/.test(text)) return <TargetName field={field} id={Number(text)} />;
  if (kind === 'date' || kind === 'dateTime') return momentText(text);
  if (kind === 'boolean') return t(['true', '1'].includes(text) ? 'FIELD.YES' : 'FIELD.NO');
  const option = options?.find((one) => String(one.value) === text);
  if (option) return labelOf(option.label);
  // A feature's own filter offers what its own cell shows.
  if (overridesOf(entity).filters?.[field.name] && typeof value !== 'object')
    return cellOf(entity, { field, record: { id: 0, [field.name]: value } });
  if (kind === 'duration' && isDuration(text)) return formatDuration(text);
  return kind === 'number' && typeof value === 'number' ? formatNumber(value) : text;
}

function operandsOf(entity: Entity, { field, test, values }: Condition): ReactNode {
  const [first, second] = parametersOf(field, test).map((param) => values[param]);
  if (test === 'period') return periodLabel(first);
  if (test === 'range') {
    const end = (key: string, value: unknown): ReactNode =>
      value !== undefined && (
        <>
          {' '}
          {t(key)} <b>{valueText(entity, field, value)}</b>
        </>
      );
    return (
      <>
        {end('FILTER.FROM', first)}
        {end('FILTER.TO', second)}
      </>
    );
  }
  const all = [first].flat();
  return (
    <b>
      {all.slice(0, FEW).map((value, index) => (
        <Fragment key={index}>
          {index > 0 && (test === 'contains' ? ` ${t('FILTER.OR')} ` : ', ')}
          {test === 'contains' ? rawText(value) : valueText(entity, field, value)}
        </Fragment>
      ))}
      {all.length > FEW && ` ${t('FILTER.AND_MORE', { count: formatNumber(all.length - FEW) })}`}
    </b>
  );
}

/** Such as "Emotion is any of Joy, Fear". */
export function ConditionText({ entity, condition }: { entity: Entity; condition: Condition }): ReactNode {
  const { field, test } = condition;
  const label = filterLabel(entity, field);
  if (test === 'empty' || test === 'filled')
    return (
      <>
        {label} <b>{testLabel(field, test)}</b>
      </>
    );
  const operands = operandsOf(entity, condition);
  if (test === 'period')
    return (
      <>
        {label}: <b>{operands}</b>
      </>
    );
  if (test === 'range')
    return (
      <>
        {label}
        {operands}
      </>
    );
  return (
    <>
      {label} {testLabel(field, test)} {operands}
    </>
  );
}
