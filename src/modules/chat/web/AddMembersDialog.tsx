import { Box, DialogContent, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { addChatMembers, type Chat, type ChatPerson } from 'haven-console/client';
import { FormActions, Modal, t, useAction } from 'haven-console/web';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { ContactPicker } from './ContactPicker';
import { chatTitle, nameOf } from './names';
import { refreshChat } from './queries';
import { withoutRefused } from './refused-contacts';

export function AddMembersDialog({ chat, onClose }: { chat: Chat; onClose(): void }): ReactNode {
  const queryClient = useQueryClient();
  const [added, setAdded] = useState<ChatPerson[]>([]);
  const add = useAction(
    async () => {
      await addChatMembers(chat.id, { memberIds: added.map(({ id }) => id) });
      await refreshChat(queryClient, chat.id);
      onClose();
    },
    {
      onError(error) {
        setAdded(withoutRefused(error, added));
        return refreshChat(queryClient, chat.id);
      },
    },
  );
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (added.length > 0) void add.run();
  };
  return (
    <Modal
      title={t('LIST.ACTION_ON', { action: t('CHAT.ADD_MEMBERS'), name: chatTitle(chat) })}
      unsaved={added.length > 0}
      onClose={onClose}
    >
      <Box component="form" onSubmit={submit} sx={{ display: 'contents' }}>
        <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 2, pt: 0 }}>
          <Typography color="textSecondary">
            {t('CHAT.ADD_HINT', { names: chat.members.map(nameOf).join(', ') })}
          </Typography>
          <ContactPicker
            multiple
            autoFocus
            disabled={add.isPending}
            except={chat.members}
            value={added}
            onChange={setAdded}
          />
        </DialogContent>
        <FormActions submitLabel={t('CHAT.ADD')} disabled={added.length === 0 || add.isPending} onAbort={onClose} />
      </Box>
    </Modal>
  );
}
