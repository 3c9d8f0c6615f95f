import { Box, Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { Loader, LoadFailure, Modal, RecordDetails, t, useScreen, type Entity, type Records } from 'haven-console/web';
import { useEffect, type ReactNode } from 'react';
import { useInfiniteGetList } from 'react-admin';
import { versionOrder } from '../../contract/version-order';

type Version = Records['version' | 'submoduleVersion'];

const SHOWN = ['releaseNotes', 'bugFixes', 'createdAt'];

/** The releases that led to a version, on its platform, newest first. */
export default function HistoryDialog({
  entity,
  record,
  onClose,
}: {
  entity: Entity;
  record: Version;
  onClose(): void;
}): ReactNode {
  const { parent } = useScreen();
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetching } = useInfiniteGetList<Version>(entity.name, {
    filter: { ...(parent && { [parent.field]: parent.id }), platformId: record.platformId },
    sort: { field: 'versionNumber', order: 'DESC' },
    pagination: { page: 1, perPage: 100 },
  });
  const releases = data?.pages
    .flatMap((page) => page.data)
    .filter(
      ({ platformId, versionNumber }) =>
        platformId === record.platformId && versionOrder(versionNumber) <= versionOrder(record.versionNumber),
    );
  // The pages so far may hold only later releases.
  const needsMore = releases?.length === 0 && hasNextPage && !isFetching && !error;
  useEffect(() => void (needsMore && fetchNextPage()), [needsMore, fetchNextPage]);
  return (
    <Modal title={t('VERSION.HISTORY_TITLE', { name: record.versionNumber })} onClose={onClose}>
      <DialogContent tabIndex={0}>
        {error ? <LoadFailure error={error} retry={refetch} /> : !releases && <Loader />}
        {releases?.map((release) => (
          <Box key={release.id} component="section" sx={{ py: 1.5, borderTop: 1, borderColor: 'divider' }}>
            <Typography variant="h3" sx={{ mb: 1 }}>
              {release.versionNumber} {release.versionName}
            </Typography>
            <RecordDetails entity={{ ...entity, details: SHOWN }} record={release} />
          </Box>
        ))}
        {hasNextPage && (
          <Button disabled={isFetching} onClick={() => void fetchNextPage()}>
            {t('VERSION.EARLIER')}
          </Button>
        )}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
