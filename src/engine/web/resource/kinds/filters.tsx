import { createContext, useContext, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { checkAs, isEmpty } from '../../../contract/kinds/kind';
import { lightKinds } from '../../../contract/kinds/light';
import { moneyText, type Money } from '../../../contract/money';
import { issueText } from '../../data/errors';
import { labelOf, t } from '../../i18n';
import type { Editor, FilterProps } from './kind';

type Plain<Draft> = Omit<Editor<Draft>, 'Filter'>;

interface BoundProps<Draft> extends FilterProps {
  edit: Plain<Draft>;
  param: string;
  label: string;
}

const TYPING_MS = 300;

/** Around inputs whose values are applied by a button. They report at once, and a value that is wrong as `UNREADABLE`. */
export const FilterForm = createContext<{ isSubmitted: boolean } | undefined>(undefined);

export const UNREADABLE = Symbol('unreadable');

/** One filter parameter, edited with a kind's input. A half-typed value stays in the input and out of the address. */
export function Bound<Draft>({ edit, param, label, field: declared, values, onChange }: BoundProps<Draft>): ReactNode {
  const { name, kind, options, reference, currencies } = declared;
  const field: Field = { name: param, kind, options, reference, currencies, label: declared.label };
  const form = useContext(FilterForm);
  const [typed, setTyped] = useState<{ draft: Draft }>();
  const [isFocused, setFocused] = useState(false);

  function read(draft: Draft): { sent: unknown; problem?: string } {
    const value = edit.fromDraft(draft, field);
    const checked = checkAs(
      kind === 'phone' || lightKinds[kind].textual ? lightKinds.text : lightKinds[kind],
      field,
      value,
    );
    if ('issue' in checked) return { sent: UNREADABLE, problem: issueText(checked.issue) };
    return { sent: isEmpty(value) ? undefined : kind === 'money' ? moneyText(value as Money) : value };
  }
  const { sent, problem } = typed ? read(typed.draft) : { sent: values[param], problem: undefined };

  useEffect(() => {
    if (!typed || problem || form) return undefined;
    const timer = setTimeout(() => onChange({ [param]: sent }), TYPING_MS);
    return () => clearTimeout(timer);
    // Only a new draft may start the timer: the list's own changes must not be undone by an old one.
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [typed]);
  // Once the input is left, the address is the truth again.
  const current = JSON.stringify(values[param]);
  const [seen, setSeen] = useState(current);
  if (seen !== current) {
    setSeen(current);
    if (!isFocused && !form) setTyped(undefined);
  }

  return (
    <div data-filter={name} onFocus={() => setFocused(true)} onBlur={() => setFocused(false)}>
      <edit.Input
        field={field}
        label={label}
        value={typed ? typed.draft : edit.toDraft(sent === UNREADABLE ? undefined : sent, field)}
        error={!isFocused || form?.isSubmitted ? problem : undefined}
        onChange={(draft) => {
          setTyped({ draft });
          if (form) onChange({ [param]: read(draft).sent });
        }}
      />
    </div>
  );
}

/** People type a part of these, as they do in a search. */
const MATCHED_IN_PART: Field['kind'][] = ['text', 'longText', 'markdown', 'email', 'url'];

export function equalityFilter<Draft>(edit: Plain<Draft>): ComponentType<FilterProps> {
  return (props) => {
    const { field, values } = props;
    // An address or a saved view may ask for the whole value.
    const isPart = MATCHED_IN_PART.includes(field.kind) && !field.hash && !(field.name in values);
    const param = isPart ? `${field.name}_contains` : field.name;
    return <Bound {...props} edit={edit} param={param} label={labelOf(field.label)} />;
  };
}

export function rangeFilter<Draft>(from: Plain<Draft>, to = from): ComponentType<FilterProps> {
  return (props) => {
    const { name, label } = props.field;
    return (
      <>
        <Bound {...props} edit={from} param={`${name}_gte`} label={t('LIST.FROM', { label: labelOf(label) })} />
        <Bound {...props} edit={to} param={`${name}_lte`} label={t('LIST.TO', { label: labelOf(label) })} />
      </>
    );
  };
}
