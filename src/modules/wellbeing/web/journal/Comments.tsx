import { Alert, Box, Button, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { EntryComment } from 'haven-console/client';
import {
  confirm,
  formatMinute,
  formatNumber,
  Glyph,
  LoadFailure,
  session,
  t,
  useAction,
  useCan,
} from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { CommentForm } from './CommentForm';
import { useComments } from './use-comments';

/** Reads only comments again: reading the entry again would be one more event. */
function useReread(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: ['comment'] });
}

function Comment({ record }: { record: EntryComment }): ReactNode {
  const { id, userId, userDetail, comment, createdAt, updatedAt } = record;
  const [can, dataProvider, reread] = [useCan(), useDataProvider(), useReread()];
  /** The text as it was when editing began. */
  const [edited, setEdited] = useState<string>();
  const isEditing = edited !== undefined;
  const isOwn = userId === session.get()?.user.id;
  const save = async (text: string): Promise<void> => {
    await dataProvider
      .update('comment', { id, data: { comment: text, updatedAt }, previousData: record })
      .finally(reread);
    setEdited(undefined);
  };
  const remove = useAction(async () => {
    const question = { title: t('COMMENT.DELETE'), name: comment, body: t('RECORD.DELETE_FOR_GOOD'), danger: true };
    if (await confirm(question)) await dataProvider.delete('comment', { id }).finally(reread);
  });
  return (
    <Box component="article" sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
        <strong>{userDetail.map(({ firstName, lastName }) => `${firstName} ${lastName}`).join(', ')}</strong>
        <Box component="small" className="muted" sx={{ mr: 'auto' }}>
          {formatMinute(createdAt)} {updatedAt > createdAt && t('COMMENT.EDITED')}
        </Box>
        {isOwn && can('comments.update') && !isEditing && (
          <button
            type="button"
            className="icon-button"
            aria-label={t('COMMENT.EDIT')}
            onClick={() => setEdited(comment)}
          >
            <Glyph name="edit" />
          </button>
        )}
        {can(isOwn ? 'comments.delete' : 'administrator') && (
          <button
            type="button"
            className="icon-button"
            aria-label={t('COMMENT.DELETE')}
            onClick={() => void remove.run()}
          >
            <Glyph name="remove" />
          </button>
        )}
      </Box>
      {isEditing && edited !== comment && (
        <Alert severity="warning">
          {t('COMMENT.CHANGED')} <span className="prose">{comment}</span>
        </Alert>
      )}
      {isEditing ? (
        <CommentForm initial={edited} save={save} onAbort={() => setEdited(undefined)} />
      ) : (
        <div className="prose">{comment}</div>
      )}
    </Box>
  );
}

export function Comments({ entryId }: { entryId: number }): ReactNode {
  const [can, dataProvider, reread] = [useCan(), useDataProvider(), useReread()];
  const { comments, earlierCount, isFetchingEarlier, fetchEarlier, error, refetch } = useComments(entryId);
  const add = (comment: string): Promise<void> =>
    dataProvider.create('comment', { data: { journalEntryId: entryId, comment } }).then(reread);
  return (
    <Box component="section" sx={{ display: 'grid', gap: 1, pt: 2, borderTop: 1, borderColor: 'divider' }}>
      <Typography variant="h3">{t('COMMENT.TITLE')}</Typography>
      {Boolean(error) && <LoadFailure error={error} retry={refetch} />}
      {comments?.length === 0 && <Typography color="textSecondary">{t('COMMENT.NONE')}</Typography>}
      {earlierCount > 0 && (
        <Button disabled={isFetchingEarlier} onClick={() => void fetchEarlier()}>
          {t('COMMENT.EARLIER', { count: formatNumber(earlierCount) })}
        </Button>
      )}
      {comments?.map((record) => (
        <Comment key={record.id} record={record} />
      ))}
      {can('comments.create') && <CommentForm save={add} />}
    </Box>
  );
}
