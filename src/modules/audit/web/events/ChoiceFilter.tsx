import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { eventChoices } from 'haven-console/client';
import { autocompleteTexts, labelOf, t, useDebounced, type FilterProps } from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { nameOf, type NamedField } from './names';

/** As many as the server sends. */
const MAX_CHOICES = 100;

/** Offers the values that events have, since an auditor may read no other list. */
export default function ChoiceFilter({ field: { name, label }, values, onChange }: FilterProps): ReactNode {
  const field = name as NamedField;
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  // People can be many, so the server searches them. The rest are few, and searched here by their translations.
  const q = useDebounced(field === 'user' ? typed.trim() : '', 150);
  const { data = [], isFetching } = useQuery({
    queryKey: ['systemEvent', 'choices', field, q],
    queryFn: async ({ signal }) => (await eventChoices({ field, q }, { signal })).response,
    enabled: isOpen,
    placeholderData: keepPreviousData,
  });
  return (
    <Autocomplete
      {...autocompleteTexts()}
      autoHighlight
      open={isOpen}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      loading={isFetching}
      options={data}
      value={values[field] == null ? null : String(values[field])}
      getOptionKey={(value) => value}
      getOptionLabel={(value) => nameOf(field, value)}
      onInputChange={(_event, text, reason) => setTyped(reason === 'input' ? text.slice(0, 255) : '')}
      onChange={(_event, value) => onChange({ [field]: value ?? undefined })}
      renderInput={(params) => (
        <TextField
          {...params}
          size="small"
          label={labelOf(label)}
          helperText={data.length >= MAX_CHOICES && t('EVENT.MORE_CHOICES', { count: MAX_CHOICES })}
        />
      )}
    />
  );
}
