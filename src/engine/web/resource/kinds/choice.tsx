import { FormControl, FormControlLabel, FormHelperText, MenuItem, Switch, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { Option } from '../../../contract/catalog';
import { nextOptions } from '../../../contract/transitions';
import { labelOf, t } from '../../i18n';
import { equalityFilter } from './filters';
import { editor, type Editor, type InputProps } from './kind';
import { asText, frameOf } from './text-field';

function Choice({ choices, ...props }: InputProps<string> & { choices: [string, string][] }): ReactNode {
  const mayBeEmpty = !props.field.required && !(props.field.transitions && props.record?.[props.field.name] != null);
  return (
    <TextField select {...frameOf(props)} value={props.value} onChange={({ target }) => props.onChange(target.value)}>
      {mayBeEmpty && <MenuItem value="">{t('FIELD.NONE')}</MenuItem>}
      {choices.map(([value, text]) => (
        <MenuItem key={value} value={value}>
          {text}
        </MenuItem>
      ))}
    </TextField>
  );
}

/** What is chosen stays on offer, also after a colleague's change has ruled it out. The server then says why. */
function optionsOffered({ field, record, value: chosen }: InputProps<string>): Option[] {
  const present = record?.[field.name];
  const next = nextOptions(field, present);
  return (field.options ?? []).filter(
    (option) => next.includes(option) || option.value === present || String(option.value) === chosen,
  );
}

const options: Editor<string> = {
  Input: (props) => (
    <Choice {...props} choices={optionsOffered(props).map(({ value, label }) => [String(value), labelOf(label)])} />
  ),
  toDraft: asText,
  fromDraft: (draft, field) => field.options?.find(({ value }) => String(value) === draft)?.value ?? draft,
};

export const enumeration = editor({ ...options, Filter: equalityFilter(options) });

const yesOrNo: Editor<string> = {
  Input: (props) => (
    <Choice
      {...props}
      choices={[
        ['true', t('FIELD.YES')],
        ['false', t('FIELD.NO')],
      ]}
    />
  ),
  toDraft: asText,
  fromDraft: (draft) => (draft ? draft === 'true' : null),
};

export const boolean = editor<boolean | null>({
  Input({ value, onChange, ...props }) {
    const { name, error, helperText, disabled } = frameOf({ ...props, value });
    return (
      <FormControl error={error} disabled={disabled}>
        <FormControlLabel
          label={props.label}
          control={<Switch name={name} checked={value === true} onChange={(_event, checked) => onChange(checked)} />}
        />
        {helperText && <FormHelperText>{helperText}</FormHelperText>}
      </FormControl>
    );
  },
  toDraft: (value, { required }) => (value == null && !required ? null : Boolean(value)),
  fromDraft: (draft) => draft,
  Filter: equalityFilter(yesOrNo),
});
