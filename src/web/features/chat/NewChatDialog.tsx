import { Autocomplete, Box, DialogContent, TextField } from '@mui/material';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useNavigate } from 'react-router';
import { chatContacts, startChat, type ChatPerson } from '../../../generated/client';
import { toastError } from '../../data/errors';
import { t } from '../../i18n';
import { autocompleteTexts } from '../../resource/kinds/use-choices';
import { FormActions } from '../../ui/FormActions';
import { Modal } from '../../ui/Modal';
import { useDebounced } from '../../ui/use-debounced';
import { chatPath, nameOf } from './names';

export function NewChatDialog({ group, onClose }: { group: boolean; onClose(): void }): ReactNode {
  const [navigate, queryClient] = [useNavigate(), useQueryClient()];
  const [title, setTitle] = useState('');
  const [members, setMembers] = useState<ChatPerson[]>([]);
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed, 150);
  const contacts = useQuery({
    queryKey: ['chat', 'contacts', q],
    queryFn: async ({ signal }) => (await chatContacts({ q }, { signal })).response,
    placeholderData: keepPreviousData,
  });
  const start = useMutation({
    mutationFn: () => startChat({ memberIds: members.map(({ id }) => id), title }),
    onError: toastError,
    async onSuccess({ response }) {
      await queryClient.invalidateQueries({ queryKey: ['chat', 'list'] });
      onClose();
      await navigate(chatPath(response));
    },
  });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    start.mutate();
  };
  const isReady = members.length > 0 && (!group || title.trim() !== '');
  return (
    <Modal title={t(group ? 'CHAT.NEW_GROUP' : 'CHAT.NEW')} onClose={onClose}>
      <Box component="form" onSubmit={submit} sx={{ display: 'contents' }}>
        <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 2, pt: 1 }}>
          {group && (
            <TextField
              required
              autoFocus
              label={t('CHAT.GROUP_NAME')}
              value={title}
              onChange={({ target }) => setTitle(target.value)}
              slotProps={{ htmlInput: { maxLength: 40 } }}
            />
          )}
          <Autocomplete<ChatPerson, boolean>
            {...autocompleteTexts()}
            multiple={group}
            autoHighlight
            value={group ? members : (members[0] ?? null)}
            options={contacts.data ?? []}
            loading={contacts.isFetching}
            filterOptions={(options) => options}
            getOptionKey={({ id }) => id}
            getOptionLabel={nameOf}
            isOptionEqualToValue={(a, b) => a.id === b.id}
            onInputChange={(_event, text, reason) => setTyped(reason === 'input' ? text : '')}
            onChange={(_event, chosen) => setMembers([chosen ?? []].flat())}
            renderInput={(params) => (
              <TextField {...params} size="small" autoFocus={!group} label={t(group ? 'CHAT.MEMBERS' : 'CHAT.WITH')} />
            )}
          />
        </DialogContent>
        <FormActions submitLabel={t('CHAT.START')} disabled={!isReady || start.isPending} onAbort={onClose} />
      </Box>
    </Modal>
  );
}
