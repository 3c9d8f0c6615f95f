import { Box, Button, ButtonBase, Popover, Typography } from '@mui/material';
import { readNotifications, type UserNotification } from 'haven-console/client';
import { Badge, formatMinute, hasMessage, Loader, LoadFailure, t, useAction } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { isUnread, type Notifications } from './use-notifications';

function Item({ notification, onClick }: { notification: UserNotification; onClick(): void }): ReactNode {
  const { kind, subject, message, userData, createdAt } = notification;
  const key = `NOTIFICATION.${kind}`;
  const row = { display: 'block', width: '100%', px: 2, py: 1.25, font: 'inherit', textAlign: 'left' };
  return (
    <ButtonBase
      onClick={onClick}
      sx={{ ...row, borderTop: 1, borderColor: 'divider', '&:hover': { bgcolor: 'background.default' } }}
    >
      <Box component="span" sx={{ display: 'flex', justifyContent: 'space-between', alignItems: 'start', gap: 1 }}>
        <strong>
          {userData?.firstName} {userData?.lastName}
        </strong>
        {isUnread(notification) && <Badge color="accent">{t('NOTIFICATION.NEW')}</Badge>}
      </Box>
      {hasMessage(key) ? t(key, { subject: subject ?? '' }) : message}
      <br />
      <small className="muted">
        {[createdAt && formatMinute(createdAt), userData?.email].filter(Boolean).join(' · ')}
      </small>
    </ButtonBase>
  );
}

interface NotificationListProps {
  anchor: HTMLElement;
  notifications: Notifications;
  unread: number;
  onClose(): void;
}

export default function NotificationList({ anchor, notifications, unread, onClose }: NotificationListProps): ReactNode {
  const { data: items = [], error, isPending, refetch, hasNextPage, fetchNextPage } = notifications;
  const navigate = useNavigate();
  const markRead = useAction((id: number) => readNotifications({ ids: [id] }).then(() => refetch()), {
    subjectOf: (id) => id,
  });
  // One that has come since the list was drawn has not been seen.
  const markAllRead = useAction(() => readNotifications({ upToId: items[0]?.id }).then(() => refetch()));
  const follow = (notification: UserNotification): void => {
    if (isUnread(notification)) void markRead.run(notification.id);
    if (!notification.link) return;
    onClose();
    void navigate(notification.link);
  };
  const paper = { role: 'dialog', 'aria-label': t('NOTIFICATION.TITLE'), sx: { width: 400, maxHeight: '75vh' } };
  return (
    <Popover
      open
      anchorEl={anchor}
      onClose={onClose}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      slotProps={{ paper }}
      sx={{ overflowWrap: 'anywhere' }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', px: 2, minHeight: 52 }}>
        <Typography variant="h2">{t('NOTIFICATION.TITLE')}</Typography>
        {unread > 0 && (
          <Button disabled={markAllRead.isPending} onClick={() => void markAllRead.run()}>
            {t('NOTIFICATION.READ_ALL')}
          </Button>
        )}
      </Box>
      {isPending && <Loader />}
      {error && <LoadFailure error={error} retry={refetch} />}
      {!isPending && !error && items.length === 0 && (
        <Typography color="textSecondary" sx={{ px: 2, pb: 2 }}>
          {t('NOTIFICATION.NONE')}
        </Typography>
      )}
      {items.map((notification, index) => (
        <Item key={notification.id ?? index} notification={notification} onClick={() => follow(notification)} />
      ))}
      {hasNextPage && (
        <Button fullWidth onClick={() => void fetchNextPage()}>
          {t('NOTIFICATION.EARLIER')}
        </Button>
      )}
    </Popover>
  );
}
