import { Box, DialogContent, TextField } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useNavigate } from 'react-router';
import { startChat, type ChatPerson } from '../../../generated/client';
import { toastError } from '../../data/errors';
import { t } from '../../i18n';
import { FormActions } from '../../ui/FormActions';
import { Modal } from '../../ui/Modal';
import { ContactPicker } from './ContactPicker';
import { chatPath } from './names';

export function NewChatDialog({ group, onClose }: { group: boolean; onClose(): void }): ReactNode {
  const [navigate, queryClient] = [useNavigate(), useQueryClient()];
  const [title, setTitle] = useState('');
  const [members, setMembers] = useState<ChatPerson[]>([]);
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
          <ContactPicker multiple={group} autoFocus={!group} value={members} onChange={setMembers} />
        </DialogContent>
        <FormActions submitLabel={t('CHAT.START')} disabled={!isReady || start.isPending} onAbort={onClose} />
      </Box>
    </Modal>
  );
}
