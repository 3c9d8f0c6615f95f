import ChatIcon from '@mui/icons-material/ForumOutlined';
import { Badge } from '@mui/material';
import type { Feature } from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { ChatListener } from './live';
import { useUnread } from './queries';

const ChatScreen = lazy(() => import('./ChatScreen'));
const permission = 'chat.read';

/** A dot, since a number inside the link would become part of the menu entry's name. */
function MenuIcon(): ReactNode {
  const { people, groups } = useUnread();
  return (
    <Badge component="div" variant="dot" color="error" invisible={people + groups === 0}>
      <ChatIcon fontSize="small" />
    </Badge>
  );
}

const chat: Feature = {
  screens: [
    { path: '/chat/:chatId?', permission, Component: () => <ChatScreen groups={false} /> },
    { path: '/groupChat/:chatId?', permission, Component: () => <ChatScreen groups /> },
  ],
  menu: [{ title: 'CHAT.TITLE', path: '/chat', aliases: ['/groupChat'], icon: MenuIcon, order: 150, permission }],
  background: [ChatListener],
};

export default { chat };
