import { Button } from '@mui/material';
import { ROLE } from 'haven-console/roles';
import { customize, listIn, t, useCan, type Feature } from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { Link } from 'react-router';
import { counts } from './counts';
import { entriesPath } from './entries-path';

function CommentsLink(): ReactNode {
  if (!useCan()('comments.read')) return null;
  return (
    <Button component={Link} to="/comments">
      {t('COMMENT.ALL')}
    </Button>
  );
}

export const journal: Feature = {
  counts,
  customizations: [
    customize('journalEntry', {
      cells: { emotion: ({ record }) => listIn(record.emotion).join(', ') },
      inputs: { emotion: lazy(() => import('./EmotionInput')) },
      Details: lazy(() => import('./ReadingView')),
      listActions: [CommentsLink],
      rowActions: [
        { label: 'SHARE.ACTION', permission: 'journalEntries.share', Dialog: lazy(() => import('./ShareDialog')) },
      ],
    }),
    customize('user', {
      rowActions: [
        {
          label: 'JOURNAL.OF_USER',
          permission: 'journalEntries.read',
          when: ({ roleId }) => roleId === ROLE.user,
          to: ({ id }) => entriesPath(id),
        },
      ],
    }),
    customize('comment', {
      editedElsewhere: true,
      openAt: ({ id, journalEntryId }) => (journalEntryId ? `/journal-entries/${journalEntryId}` : `/comments/${id}`),
    }),
  ],
};
