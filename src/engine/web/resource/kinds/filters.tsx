import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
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

/** One filter parameter, edited with a kind's input. A half-typed value stays in the input and out of the address. */
function Bound<Draft>({ edit, param, label, field: declared, values, onChange }: BoundProps<Draft>): ReactNode {
  const { name, kind, options, reference, currencies } = declared;
  const field: Field = { name: param, kind, options, reference, currencies, label: declared.label };
  const [typed, setTyped] = useState<{ draft: Draft }>();
  const value = typed && edit.fromDraft(typed.draft, field);
  const checked = checkAs(
    kind === 'phone' || lightKinds[kind].textual ? lightKinds.text : lightKinds[kind],
    field,
    value,
  );
  const isReady = Boolean(typed) && 'value' in checked;
  const [isFocused, setFocused] = useState(false);

  useEffect(() => {
    if (!isReady) return undefined;
    const sent = isEmpty(value) ? undefined : kind === 'money' ? moneyText(value as Money) : value;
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
    if (!isFocused) setTyped(undefined);
  }

  return (
    <div data-filter={name} onFocus={() => setFocused(true)} onBlur={() => setFocused(false)}>
      <edit.Input
        field={field}
        label={label}
        value={typed ? typed.draft : edit.toDraft(values[param], field)}
        error={!isFocused && 'issue' in checked ? issueText(checked.issue) : undefined}
        onChange={(draft) => setTyped({ draft })}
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
