/** The inputs for a condition's values. They are those of the field's kind, so a new kind needs nothing here. */
import { Button, Checkbox, FormControlLabel, FormGroup } from '@mui/material';
import { Suspense, type ReactNode } from 'react';
import type { Field, Label } from '../../../../contract/catalog';
import { singleOf } from '../../../../contract/filters/operators';
import { labelOf, t } from '../../../i18n';
import { overridesOf } from '../../customize';
import { editors } from '../../kinds/editors';
import { Bound } from '../../kinds/filters';
import type { FilterProps } from '../../kinds/kind';
import { useScreen } from '../../screen';
import { kindOf, parametersOf, type Condition } from './conditions';
import { PeriodInput } from './PeriodInput';

/** As many as the server takes for `contains`. */
const MAX_TYPED = 20;

interface ValueProps<Value = unknown> {
  field: Field;
  value: Value;
  onChange(value: Value): void;
}

const named = (field: Field, text: string): Field => ({ ...field, label: { en: text, ru: text } satisfies Label });

function OneValue({ field, value, onChange }: ValueProps): ReactNode {
  const { entity } = useScreen();
  const { textual, ordered } = kindOf(field.kind);
  const props: FilterProps = {
    field,
    values: { [field.name]: value },
    onChange: (changed) => onChange(changed[field.name]),
  };
  const Own = textual ? overridesOf(entity).filters?.[field.name] : undefined;
  const Filter = Own ?? (ordered ? undefined : (editors[field.kind].Filter ?? editors.text.Filter));
  if (Filter) return <Filter {...props} />;
  // An amount is typed in minor units here, since the rows differ in currency.
  const edit = editors[field.kind === 'integer' ? 'number' : field.kind];
  return <Bound {...props} edit={edit} param={field.name} label={labelOf(field.label)} />;
}

function Options({ field, value: chosen, onChange }: ValueProps<unknown[]>): ReactNode {
  const others = (value: unknown): unknown[] => chosen.filter((one) => String(one) !== String(value));
  return (
    <FormGroup role="group" aria-label={labelOf(field.label)}>
      {field.options?.map(({ value, label }) => (
        <FormControlLabel
          key={value}
          label={labelOf(label)}
          checked={others(value).length < chosen.length}
          control={<Checkbox size="small" />}
          onChange={(_event, isOn) => onChange(isOn ? [...chosen, value] : others(value))}
        />
      ))}
    </FormGroup>
  );
}

function SeveralValues({ field, value: given, onChange }: ValueProps<unknown[]>): ReactNode {
  if (field.options) return <Options field={field} value={given} onChange={onChange} />;
  if (field.reference)
    return (
      <OneValue
        field={{ ...field, kind: 'references' }}
        value={given}
        onChange={(ids) => onChange([ids ?? []].flat())}
      />
    );
  const values = given.length > 0 ? given : [undefined];
  return (
    <>
      {values.map((value, index) => (
        <OneValue
          key={index}
          field={index === 0 ? field : named(field, t('FILTER.NTH_VALUE', { number: index + 1 }))}
          value={value}
          onChange={(changed) => onChange(values.with(index, changed))}
        />
      ))}
      {values.length < MAX_TYPED && (
        <Button size="small" sx={{ justifySelf: 'start' }} onClick={() => onChange([...values, undefined])}>
          {t('FILTER.ANOTHER_VALUE')}
        </Button>
      )}
    </>
  );
}

function Inputs({ field, test, values, onChange }: Condition & FilterProps): ReactNode {
  const { entity } = useScreen();
  const [param = ''] = parametersOf(field, test);
  const change = (value: unknown): void => onChange({ [param]: value });
  if (test === 'empty' || test === 'filled') return null;
  if (test === 'period') return <PeriodInput field={field} value={String(values[param])} onChange={change} />;

  const Own = kindOf(field.kind).ordered ? overridesOf(entity).filters?.[field.name] : undefined;
  const Whole = Own ?? (test === 'range' ? editors[field.kind].Filter : undefined);
  if (Whole) return <Whole field={field} values={values} onChange={onChange} />;

  const single = named(
    test === 'contains' ? { name: param, kind: 'text', label: field.label } : singleOf(field),
    t('FILTER.VALUE'),
  );
  if (test === 'is' || single.kind === 'boolean')
    return <OneValue field={single} value={[values[param]].flat()[0]} onChange={change} />;
  return <SeveralValues field={single} value={[values[param] ?? []].flat()} onChange={change} />;
}

export const Operands = (props: Condition & FilterProps): ReactNode => (
  <Suspense>
    <Inputs {...props} />
  </Suspense>
);
