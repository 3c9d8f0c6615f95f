import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { labelOf, t } from '../../i18n';
import { choiceList } from './choice-list';
import { equalityFilter } from './filters';
import { editor, type Editor, type InputProps, type Shown } from './kind';
import { frameOf } from './text-field';
import { usePicker, type PickerProps } from './use-picker';

/** Picks one record or several by name. It holds their ids. */
function Picker(props: PickerProps): ReactNode {
  const { multiple, disabled } = props;
  const { target, mayRead, choices, chosen, isOpen, setOpen, ...picker } = usePicker(props);
  return (
    <Autocomplete<Shown, boolean>
      {...choiceList(choices)}
      {...(!mayRead && { noOptionsText: t('FIELD.MAY_NOT_LIST', { label: labelOf(target.label) }) })}
      multiple={multiple}
      disabled={disabled}
      open={isOpen}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      // MUI would keep the highlight on the present value or on an earlier option, and Enter would take that.
      value={multiple ? chosen : picker.isUnpicked ? null : (chosen[0] ?? null)}
      options={choices.isStale ? [] : choices.records}
      filterSelectedOptions={multiple}
      inputValue={picker.text}
      loading={choices.loading || choices.isStale}
      autoHighlight
      filterOptions={(options) => options}
      getOptionKey={({ id }) => id}
      getOptionLabel={picker.labelFor}
      isOptionEqualToValue={(a, b) => a.id === b.id}
      onInputChange={(_event, text, reason) => (reason === 'input' || reason === 'clear') && picker.type(text)}
      onChange={(_event, next) => picker.pick([next ?? []].flat())}
      onBlur={picker.leave}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.nativeEvent.isComposing || !isOpen || !choices.isStale) return;
        event.defaultMuiPrevented = true;
        event.preventDefault();
        picker.pickWhenFound();
      }}
      renderInput={(params) => <TextField {...params} {...frameOf(props)} size="small" />}
    />
  );
}

type Narrowed = Pick<PickerProps, 'among'>;

/** Picks one record, and holds its id. */
export function ReferencePicker({ value, onChange, ...props }: InputProps<number | null> & Narrowed): ReactNode {
  return (
    <Picker
      {...props}
      multiple={false}
      value={value === null ? [] : [value]}
      onChange={([id]) => onChange(id ?? null)}
    />
  );
}

/** Picks several records, and holds their ids. */
export const ReferencesPicker = (props: InputProps<number[]> & Narrowed): ReactNode => <Picker {...props} multiple />;

const idsOf = (value: unknown): number[] => [value ?? []].flat().map(Number);

const one: Editor<number | null> = {
  Input: ReferencePicker,
  toDraft: (value) => idsOf(value)[0] ?? null,
  fromDraft: (id) => id,
};

const many: Editor<number[]> = { Input: ReferencesPicker, toDraft: idsOf, fromDraft: (ids) => ids };

/** Rows keep a target that is no longer offered, so a filter offers them all. */
const unnarrowed = <Draft,>({ Input, ...edit }: Editor<Draft>): Editor<Draft> => ({
  ...edit,
  Input: ({ field, ...props }) => (
    <Input {...props} field={{ ...field, reference: field.reference && { ...field.reference, where: undefined } }} />
  ),
});

export const reference = editor({ ...one, Filter: equalityFilter(unnarrowed(one)) });
export const references = editor({ ...many, Filter: equalityFilter(unnarrowed(many)) });
