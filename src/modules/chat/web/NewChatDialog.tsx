import { Box, DialogContent, TextField } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { startChat, type ChatPerson } from 'haven-console/client';
import { FormActions, Modal, t, useAction } from 'haven-console/web';
import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useNavigate } from 'react-router';
import { ContactPicker } from './ContactPicker';
import { chatPath } from './names';
import { refreshChat } from './queries';
import { withoutRefused } from './refused-contacts';

export function NewChatDialog({ group, onClose }: { group: boolean; onClose(): void }): ReactNode {
  const [navigate, queryClient] = [useNavigate(), useQueryClient()];
  const [title, setTitle] = useState('');
  const [members, setMembers] = useState<ChatPerson[]>([]);
  const isStarted = useRef(false);
  const start = useAction(
    async () => {
      const { response } = await startChat({ memberIds: members.map(({ id }) => id), title });
      await refreshChat(queryClient, response.id);
      isStarted.current = true;
      onClose();
      await navigate(chatPath(response));
    },
    { onError: (error) => setMembers(withoutRefused(error, members)) },
  );
  const isReady = members.length > 0 && (!group || title.trim() !== '');
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (isReady) void start.run();
  };
  const isUnsaved = (): boolean => group && !isStarted.current && (title !== '' || members.length > 0);
  return (
    <Modal title={t(group ? 'CHAT.NEW_GROUP' : 'CHAT.NEW')} unsaved={isUnsaved} onClose={onClose}>
      <Box component="form" onSubmit={submit} sx={{ display: 'contents' }}>
        <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 2, pt: 1 }}>
          {group && (
            <TextField
              required
              disabled={start.isPending}
              autoFocus
              label={t('CHAT.GROUP_NAME')}
              value={title}
              onChange={({ target }) => setTitle(target.value)}
              slotProps={{ htmlInput: { maxLength: 40 } }}
            />
          )}
          <ContactPicker
            multiple={group}
            disabled={start.isPending}
            autoFocus={!group}
            value={members}
            onChange={setMembers}
          />
        </DialogContent>
        <FormActions submitLabel={t('CHAT.START')} disabled={!isReady || start.isPending} onAbort={onClose} />
      </Box>
    </Modal>
  );
}
