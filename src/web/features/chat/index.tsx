import ChatIcon from '@mui/icons-material/ForumOutlined';
import { Badge } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import type { Feature } from '../../shell/feature';
import { ChatListener, useChats } from './live';

const ChatScreen = lazy(() => import('./ChatScreen'));
const permission = 'chat.read';

/** A dot, since a number inside the link would become part of the menu entry's name. */
function MenuIcon(): ReactNode {
  const hasUnread = useChats().data?.some(({ unread }) => unread > 0);
  return (
    <Badge component="div" variant="dot" color="error" invisible={!hasUnread}>
      <ChatIcon fontSize="small" />
    </Badge>
  );
}

export const chat: Feature = {
  screens: [
    { path: '/chat/:chatId?', permission, Component: () => <ChatScreen groups={false} /> },
    { path: '/groupChat/:chatId?', permission, Component: () => <ChatScreen groups /> },
  ],
  menu: [{ title: 'CHAT.TITLE', path: '/chat', aliases: ['/groupChat'], icon: MenuIcon, order: 150, permission }],
  background: [ChatListener],
};
