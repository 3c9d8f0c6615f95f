import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { chatContacts, type ChatPerson } from '../../../generated/client';
import { t } from '../../i18n';
import { autocompleteTexts } from '../../resource/kinds/use-choices';
import { useDebounced } from '../../ui/use-debounced';
import { nameOf } from './names';

interface ContactPickerProps {
  multiple: boolean;
  value: ChatPerson[];
  onChange(chosen: ChatPerson[]): void;
  /** People who are not offered. */
  except?: ChatPerson[];
  autoFocus?: boolean;
}

/** Picks among the people whom this account may talk to. */
export function ContactPicker({ multiple, value, onChange, except = [], autoFocus }: ContactPickerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed, 150);
  const contacts = useQuery({
    queryKey: ['chat', 'contacts', q],
    queryFn: async ({ signal }) => (await chatContacts({ q }, { signal })).response,
    placeholderData: keepPreviousData,
  });
  return (
    <Autocomplete<ChatPerson, boolean>
      {...autocompleteTexts()}
      multiple={multiple}
      autoHighlight
      value={multiple ? value : (value[0] ?? null)}
      options={contacts.data ?? []}
      loading={contacts.isFetching}
      filterOptions={(options) => options.filter(({ id }) => !except.some((person) => person.id === id))}
      getOptionKey={({ id }) => id}
      getOptionLabel={nameOf}
      isOptionEqualToValue={(a, b) => a.id === b.id}
      onInputChange={(_event, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_event, chosen) => onChange([chosen ?? []].flat())}
      renderInput={(params) => (
        <TextField {...params} size="small" autoFocus={autoFocus} label={t(multiple ? 'CHAT.MEMBERS' : 'CHAT.WITH')} />
      )}
    />
  );
}
