import { Autocomplete, TextField } from '@mui/material';
import { useQuery, useQueryClient, type UseQueryOptions } from '@tanstack/react-query';
import { chatContacts, type ChatPerson } from 'haven-console/client';
import { autocompleteTexts, errorTexts, t, useDebounced } from 'haven-console/web';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { nameOf } from './names';

/** The server answers with no more than this. */
const MOST_FOUND = 50;

interface ContactPickerProps {
  multiple: boolean;
  value: ChatPerson[];
  onChange(chosen: ChatPerson[]): void;
  /** People who are not offered. */
  except?: ChatPerson[];
  autoFocus?: boolean;
  disabled?: boolean;
}

const contactsLike = (q: string): UseQueryOptions<ChatPerson[]> => ({
  queryKey: ['chat', 'contacts', q],
  queryFn: async () => (await chatContacts({ q })).response,
  gcTime: 0,
});

/** Picks among the people whom this account may talk to. Only what matches the present text is ever offered. */
export function ContactPicker({ multiple, value, onChange, except = [], ...input }: ContactPickerProps): ReactNode {
  const queryClient = useQueryClient();
  const [text, setText] = useState('');
  const [typed, setTyped] = useState('');
  const [isOpen, setOpen] = useState(false);
  const keystrokes = useRef(0);
  const q = useDebounced(typed, 150);
  const contacts = useQuery(contactsLike(q));
  const found = q === typed ? contacts.data : undefined;
  const taken = multiple ? [...except, ...value] : except;
  const isOffered = ({ id }: ChatPerson): boolean => !taken.some((person) => person.id === id);
  const hasNamesake = (person: ChatPerson): boolean =>
    Boolean(found?.some((other) => other.id !== person.id && nameOf(other) === nameOf(person)));

  async function pickFirstMatch(): Promise<void> {
    const asked = keystrokes.current;
    const first = (await queryClient.fetchQuery(contactsLike(typed)).catch(() => [])).find(isOffered);
    if (!first || asked !== keystrokes.current) return;
    onChange(multiple ? [...value, first] : [first]);
    setOpen(false);
  }

  /** Enter on typed text means its first match, and never submits the form without it. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !typed) return;
    event.preventDefault();
    if (!found) void pickFirstMatch();
  }

  const hint = found && found.length >= MOST_FOUND ? t('CHAT.MORE_CONTACTS', { count: MOST_FOUND }) : undefined;
  return (
    <Autocomplete<ChatPerson, boolean>
      {...autocompleteTexts()}
      multiple={multiple}
      autoHighlight
      disabled={input.disabled}
      value={multiple ? value : (value[0] ?? null)}
      inputValue={text}
      open={isOpen}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      options={found ?? []}
      loading={!found && !contacts.error}
      filterOptions={(options) => options.filter(isOffered)}
      getOptionKey={({ id }) => id}
      getOptionLabel={nameOf}
      renderOption={({ key, ...props }, person) => (
        <li key={key} {...props}>
          {[nameOf(person), hasNamesake(person) && person.email].filter(Boolean).join(' · ')}
        </li>
      )}
      isOptionEqualToValue={(a, b) => a.id === b.id}
      onKeyDown={onKeyDown}
      onInputChange={(_event, next, reason) => {
        keystrokes.current += 1;
        setText(next);
        setTyped(reason === 'input' ? next : '');
      }}
      onChange={(_event, chosen) => onChange([chosen ?? []].flat())}
      renderInput={(params) => (
        <TextField
          {...params}
          size="small"
          autoFocus={input.autoFocus}
          label={t(multiple ? 'CHAT.MEMBERS' : 'CHAT.WITH')}
          error={Boolean(contacts.error)}
          helperText={contacts.error ? errorTexts(contacts.error).join(' ') : hint}
        />
      )}
    />
  );
}
