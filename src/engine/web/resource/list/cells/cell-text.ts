/** A value as the text of a spreadsheet's cell, and back. */
import type { DataProvider } from 'react-admin';
import type { Field, Reference } from '../../../../contract/catalog';
import { fold } from '../../../../contract/folding';
import { isEmpty } from '../../../../contract/kinds/kind';
import { moneyIn, moneyText, toDecimal, toMinorUnits, type Money } from '../../../../contract/money';
import { cellValue, optionsNamed, splitList } from '../../../../contract/sheet/cells';
import { entityNamed } from '../../../data/catalog';
import { issueText } from '../../../data/errors';
import { labelOf, language, t } from '../../../i18n';
import { localTime } from '../../../i18n/format';
import { draftOf, problemWith, valueOf } from '../../form/drafts';
import { isNamed } from '../../kinds/choice-labels';
import { notAnAmount } from '../../kinds/money';
import type { Shown } from '../../kinds/kind';
import type { Place } from './sheet';
import type { CellText } from './table-text';

/** Dates go year first, which no spreadsheet misreads. */
export function copiedText({ record, field }: Place): CellText {
  // As the cell shows it: the default text stands in for the reader's language.
  const untranslated = field.translation?.language === language.get() ? (record[field.translation.of] as string) : null;
  const value = cellValue(field, record, language.get()) ?? untranslated;
  if (field.currencyField && typeof value === 'number') {
    const decimal = toDecimal(value, String(record[field.currencyField]));
    return { number: language.get() === 'ru' ? decimal.replace('.', ',') : decimal };
  }
  if (typeof value === 'number')
    return { number: language.get() === 'ru' ? String(value).replace('.', ',') : String(value) };
  return field.kind === 'dateTime' && value
    ? localTime(String(value)).slice(0, 16).replace('T', ' ')
    : String(value ?? '');
}

/** `labels` are the records that a reference's value points at. */
export type Read = { value: unknown; labels?: Shown[] } | { problem: string };

const YES = ['true', 'yes', '1', 'да', 'истина'];
const NO = ['false', 'no', '0', 'нет', 'ложь'];
const MAX_NAMESAKES = 5;

async function recordNamed(dataProvider: DataProvider, { entity }: Reference, name: string): Promise<Shown | string> {
  const id = /^#(\d{1,15})$/.exec(name)?.[1];
  const filter = id ? { id: [Number(id)] } : { q: name.slice(0, 255) };
  const { data } = await dataProvider.getList<Shown>(entity, { filter, pagination: { page: 1, perPage: 1000 } });
  const [found, ...others] = data.filter((record) => id ?? isNamed(entityNamed(entity), record, name));
  if (!found) return issueText({ msg: 'IMPORT_NAME_UNKNOWN', args: { name } });
  if (others.length === 0) return found;
  const ids = [found, ...others].slice(0, MAX_NAMESAKES).map((record) => `#${record.id}`);
  return issueText({ msg: 'IMPORT_NAME_UNCLEAR', args: { name, ids: ids.join(', ') } });
}

/** Names the options as the cells do. */
const noSuchOption = ({ options = [] }: Field): Read => ({
  problem: issueText({
    msg: 'NOT_AN_OPTION',
    args: { options: options.map(({ label }) => labelOf(label)).join(', ') },
  }),
});

async function checked(field: Field, draft: unknown, labels?: Shown[]): Promise<Read> {
  const problem = await problemWith(field, draft);
  return problem ? { problem } : { value: valueOf(field, draft), labels };
}

/** Reads pasted texts as the field's own input would. Each name is looked up once. */
export function cellReader(dataProvider: DataProvider): (field: Field, text: string, record: Shown) => Promise<Read> {
  const known = new Map<string, Shown | string>();

  async function readNames(field: Field, reference: Reference, names: string[]): Promise<Read> {
    const labels: Shown[] = [];
    for (const name of names) {
      const key = `${reference.entity} ${name}`;
      const found = known.get(key) ?? (await recordNamed(dataProvider, reference, name));
      known.set(key, found);
      if (typeof found === 'string') return { problem: found };
      labels.push(found);
    }
    return checked(field, draftOf(field, { [field.name]: labels.map(({ id }) => id) }), labels);
  }

  return async (field, text, record) => {
    const asDraft = (value: unknown): unknown => draftOf(field, { [field.name]: value });
    const trimmed = text.trim();
    if (field.kind === 'boolean') {
      const word = fold(trimmed);
      if (YES.includes(word) || NO.includes(word)) return { value: YES.includes(word) };
      return word || field.required ? { problem: t('CELL.YES_OR_NO') } : { value: null };
    }
    if (isEmpty(text)) return checked(field, asDraft(null), []);
    if (field.reference)
      return readNames(field, field.reference, field.kind === 'references' ? splitList(text) : [trimmed]);
    if (field.kind === 'enum') {
      const [option, other] = optionsNamed(field, trimmed);
      if (!option) return noSuchOption(field);
      if (!other) return checked(field, asDraft(option.value));
      return {
        problem: issueText({ msg: 'IMPORT_OPTION_UNCLEAR', args: { options: `${option.value}, ${other.value}` } }),
      };
    }
    if (field.currencyField) {
      const currency = String(record[field.currencyField]);
      const amount = toMinorUnits(text, currency);
      return amount === undefined ? { problem: notAnAmount(currency) } : checked(field, asDraft(amount));
    }
    if (field.kind === 'money') {
      // A figure alone keeps the cell's currency, as when it is typed.
      const money = moneyIn(text, (record[field.name] as Money | null)?.currency);
      return checked(field, money ? moneyText(money) : text);
    }
    if (field.kind === 'enumList') {
      const named = splitList(text).map((name) => ({ name, options: optionsNamed(field.item as Field, name) }));
      if (named.some(({ options }) => options.length === 0)) return noSuchOption(field.item as Field);
      return checked(
        field,
        named.map(({ name, options }) => (options.length === 1 ? options[0]?.value : name)),
      );
    }
    if (field.kind === 'textList') return checked(field, splitList(text));
    return typeof asDraft(null) === 'string' ? checked(field, text) : { problem: t('CELL.NOT_PASTABLE') };
  };
}
