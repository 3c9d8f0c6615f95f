import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { eventSubjects } from 'haven-console/client';
import { autocompleteTexts, labelOf, t, useDebounced, type FilterProps } from 'haven-console/web';
import { useMemo, useState, type ReactNode } from 'react';
import { subjectLabel, useSubjectName } from './use-subject-name';

/** As many as the server sends. */
const MAX_CHOICES = 20;

/** Finds a person by name for whoever may read events, with no right to the list of users. */
export default function SubjectFilter({ field, values, onChange }: FilterProps): ReactNode {
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim(), 150);
  const { data = [], isFetching } = useQuery({
    queryKey: ['systemEvent', 'subjects', q],
    queryFn: async ({ signal }) => (await eventSubjects({ q }, { signal })).response,
    enabled: q !== '',
    placeholderData: keepPreviousData,
  });
  const id = values.subjectId == null ? undefined : Number(values.subjectId);
  const name = useSubjectName(id);
  const chosen = useMemo(() => (id === undefined ? null : { id, name: name ?? '' }), [id, name]);
  const options = q ? data : [];
  return (
    <Autocomplete
      {...autocompleteTexts()}
      {...(!q && { noOptionsText: t('ACCESS.TYPE_A_NAME') })}
      autoHighlight
      loading={isFetching}
      options={options}
      filterOptions={(found) => found}
      value={chosen}
      isOptionEqualToValue={(option, value) => option.id === value.id}
      getOptionLabel={(person) => subjectLabel(person.id, person.name)}
      onInputChange={(_event, text, reason) => setTyped(reason === 'input' ? text.slice(0, 255) : '')}
      onChange={(_event, person) => onChange({ subjectId: person?.id })}
      renderInput={(params) => (
        <TextField
          {...params}
          size="small"
          label={labelOf(field.label)}
          helperText={options.length >= MAX_CHOICES && t('EVENT.MORE_CHOICES', { count: MAX_CHOICES })}
        />
      )}
    />
  );
}
