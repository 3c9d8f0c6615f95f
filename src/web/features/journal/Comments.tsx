import { Box, Typography } from '@mui/material';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { entryComments, type EntryComment } from '../../../generated/client';
import { toastError } from '../../data/errors';
import { useCan } from '../../data/rights';
import { session } from '../../data/session';
import { t } from '../../i18n';
import { formatMinute } from '../../i18n/format';
import { confirm } from '../../ui/confirm';
import { LoadFailure } from '../../ui/EmptyState';
import { Glyph } from '../../ui/Glyph';
import { useSocketMessage } from '../socket/connection';
import { CommentForm } from './CommentForm';

/** Reads only comments again: reading the entry again would be one more event. */
function useReread(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: ['comment'] });
}

function Comment({ record }: { record: EntryComment }): ReactNode {
  const { id, userId, userDetail, comment, createdAt, updatedAt } = record;
  const [can, dataProvider, reread] = [useCan(), useDataProvider(), useReread()];
  const [isEditing, setEditing] = useState(false);
  const isOwn = userId === session.get()?.user.id;
  const save = async (text: string): Promise<void> => {
    await dataProvider
      .update('comment', { id, data: { comment: text, updatedAt }, previousData: record })
      .finally(reread);
    setEditing(false);
  };
  const remove = async (): Promise<void> => {
    const question = { title: t('COMMENT.DELETE'), name: comment, body: t('RECORD.DELETE_FOR_GOOD'), danger: true };
    if (await confirm(question)) await dataProvider.delete('comment', { id }).catch(toastError).finally(reread);
  };
  return (
    <Box component="article" sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
        <strong>{userDetail.map(({ firstName, lastName }) => `${firstName} ${lastName}`).join(', ')}</strong>
        <Box component="small" className="muted" sx={{ mr: 'auto' }}>
          {formatMinute(createdAt)} {updatedAt > createdAt && t('COMMENT.EDITED')}
        </Box>
        {isOwn && can('comments.update') && !isEditing && (
          <button type="button" className="icon-button" aria-label={t('COMMENT.EDIT')} onClick={() => setEditing(true)}>
            <Glyph name="edit" />
          </button>
        )}
        {can(isOwn ? 'comments.delete' : 'administrator') && (
          <button type="button" className="icon-button" aria-label={t('COMMENT.DELETE')} onClick={() => void remove()}>
            <Glyph name="remove" />
          </button>
        )}
      </Box>
      {isEditing ? (
        <CommentForm initial={comment} save={save} onAbort={() => setEditing(false)} />
      ) : (
        <div className="prose">{comment}</div>
      )}
    </Box>
  );
}

export function Comments({ entryId }: { entryId: number }): ReactNode {
  const [can, dataProvider, reread] = [useCan(), useDataProvider(), useReread()];
  const { data, error, refetch } = useQuery({
    queryKey: ['comment', 'ofEntry', entryId],
    queryFn: async ({ signal }) => (await entryComments(entryId, { size: 1000 }, { signal })).response.rows,
  });
  useSocketMessage('UPDATE_NOTIFICATIONS', reread);
  const add = (comment: string): Promise<void> =>
    dataProvider.create('comment', { data: { journalEntryId: entryId, comment } }).then(reread);
  return (
    <Box component="section" sx={{ display: 'grid', gap: 1, pt: 2, borderTop: 1, borderColor: 'divider' }}>
      <Typography variant="h3">{t('COMMENT.TITLE')}</Typography>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.length === 0 && <Typography color="textSecondary">{t('COMMENT.NONE')}</Typography>}
      {data?.map((record) => (
        <Comment key={record.id} record={record} />
      ))}
      {can('comments.create') && <CommentForm save={add} />}
    </Box>
  );
}
