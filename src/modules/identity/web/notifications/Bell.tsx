import BellIcon from '@mui/icons-material/NotificationsOutlined';
import { Badge, IconButton } from '@mui/material';
import { t } from 'haven-console/web';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useNotifications } from './use-notifications';

const NotificationList = lazy(() => import('./NotificationList'));

export function Bell(): ReactNode {
  const { notifications, unread: count } = useNotifications();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconButton
        aria-label={count > 0 ? t('NOTIFICATION.UNREAD_COUNT', { count }) : t('NOTIFICATION.TITLE')}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => {
          setAnchor(currentTarget);
          void notifications.refetch();
        }}
      >
        <Badge color="error" badgeContent={count || undefined}>
          <BellIcon />
        </Badge>
      </IconButton>
      <Suspense>
        {anchor && (
          <NotificationList
            anchor={anchor}
            notifications={notifications}
            unread={count}
            onClose={() => setAnchor(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
