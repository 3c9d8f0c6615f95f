import { Autocomplete, TextField } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { useGetMany } from 'react-admin';
import { titleOf, type Reference } from '../../../contract/catalog';
import { entityNamed } from '../../../contract/entities';
import { useCan } from '../../data/rights';
import { labelOf, t } from '../../i18n';
import { equalityFilter } from './filters';
import { editor, type Editor, type InputProps, type Shown } from './kind';
import { frameOf } from './text-field';
import { autocompleteTexts, useChoices } from './use-choices';

interface PickerProps extends InputProps<number[]> {
  multiple: boolean;
  /** Filters that narrow what is offered. */
  among?: object;
}

/** Picks one record or several by name. It holds their ids. */
export function ReferencePicker({ multiple, among, ...props }: PickerProps): ReactNode {
  const { field, value: ids, record, onChange, disabled } = props;
  const reference = field.reference as Reference;
  const target = entityNamed(reference.entity);
  const [isOpen, setOpen] = useState(false);
  const choices = useChoices(target, isOpen, among);
  const [picked, setPicked] = useState([record?.[reference.as] ?? []].flat() as Shown[]);
  const unnamed = ids.filter((id) => !picked.some((known) => known.id === id));
  const mayRead = useCan()(`${target.module}.read`);
  const { data: fetched } = useGetMany<Shown>(
    target.name,
    { ids: unnamed },
    { enabled: mayRead && unnamed.length > 0 },
  );
  // A new array on each draw would make the input forget what is being typed.
  const key = ids.join();
  const chosen = useMemo(
    () =>
      key
        .split(',')
        .filter(Boolean)
        .map(Number)
        .map((id) => [...picked, ...(fetched ?? [])].find((known) => known.id === id) ?? { id }),
    [key, picked, fetched],
  );

  return (
    <Autocomplete<Shown, boolean>
      {...autocompleteTexts()}
      {...(!mayRead && { noOptionsText: t('FIELD.MAY_NOT_LIST', { label: labelOf(target.label) }) })}
      multiple={multiple}
      disabled={disabled}
      open={isOpen}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      value={multiple ? chosen : (chosen[0] ?? null)}
      options={choices.records}
      loading={choices.loading}
      autoHighlight
      filterOptions={(options) => options}
      getOptionKey={({ id }) => id}
      getOptionLabel={(option) => titleOf(target, option)}
      isOptionEqualToValue={(a, b) => a.id === b.id}
      onInputChange={(_event, text, reason) => choices.search(reason === 'input' ? text : '')}
      onChange={(_event, next) => {
        const records = [next ?? []].flat();
        setPicked(records);
        onChange(records.map(({ id }) => id));
      }}
      renderInput={(params) => <TextField {...params} {...frameOf(props)} size="small" />}
    />
  );
}

const idsOf = (value: unknown): number[] => [value ?? []].flat().map(Number);

const one: Editor<number[]> = {
  Input: (props) => <ReferencePicker {...props} multiple={false} />,
  toDraft: idsOf,
  fromDraft: ([id]) => id ?? null,
};
const many: Editor<number[]> = {
  Input: (props) => <ReferencePicker {...props} multiple />,
  toDraft: idsOf,
  fromDraft: (ids) => ids,
};

export const reference = editor({ ...one, Filter: equalityFilter(one) });
export const references = editor({ ...many, Filter: equalityFilter(many) });
