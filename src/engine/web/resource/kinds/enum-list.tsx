import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { Field, Option } from '../../../contract/catalog';
import { labelOf } from '../../i18n';
import { enumeration } from './choice';
import { editor, type InputProps } from './kind';
import { frameOf } from './text-field';
import { autocompleteTexts } from './use-choices';

type Draft = Option['value'][];

function Choices(props: InputProps<Draft>): ReactNode {
  const { field, value, onChange, disabled } = props;
  const options = field.item?.options ?? [];
  const textOf = (chosen: Option['value']): string => {
    const option = options.find((candidate) => candidate.value === chosen);
    return option ? labelOf(option.label) : String(chosen);
  };
  return (
    <Autocomplete
      {...autocompleteTexts()}
      multiple
      openOnFocus={!props.autoFocus}
      autoHighlight
      filterSelectedOptions
      disabled={disabled}
      value={value}
      options={options.map((option) => option.value)}
      getOptionLabel={textOf}
      getOptionKey={(chosen) => chosen}
      onChange={(_event, chosen) => onChange(chosen)}
      renderInput={(params) => <TextField {...params} {...frameOf(props)} size="small" />}
    />
  );
}

export const enumList = editor<Draft>({
  Input: Choices,
  toDraft: (value) => [value ?? []].flat() as Draft,
  fromDraft: (draft) => (draft.length > 0 ? draft : null),
  Filter: ({ field: { name, label, item }, ...props }) =>
    enumeration.Filter && <enumeration.Filter {...props} field={{ ...(item as Field), name, label }} />,
});
