import TrashIcon from '@mui/icons-material/DeleteOutlined';
import { Alert, Button, DialogActions, DialogContent } from '@mui/material';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../contract/generated';
import { errorTexts } from '../../data/errors';
import { api } from '../../data/product';
import { useAction } from '../../data/use-action';
import { labelOf, t } from '../../i18n';
import { formatDay, formatMinute } from '../../i18n/format';
import { EmptyState, LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { Modal } from '../../ui/Modal';
import { confirm } from '../../ui/confirm';
import { toast } from '../../ui/toast';
import { useMay, useScreen } from '../screen';
import { useRefresh } from '../use-refresh';
import { noteIfLacking } from './optional-calls';
import './transfer.css';

const PAGE_SIZE = 25;

function Deleted({ row }: { row: Schemas['TrashList']['rows'][number] }): ReactNode {
  const { entity, parent } = useScreen();
  const [may, refresh] = [useMay(entity), useRefresh()];
  const { id, title: name, owner, deletedAt, deletedBy, keptUntil } = row;
  const restore = async (): Promise<void> => {
    await api.restoreFromTrash(entity.name, id);
    toast('success', t('TRASH.RESTORED', { name }));
  };
  const remove = async (): Promise<void> => {
    const question = { title: t('RECORD.DELETE_TITLE'), name, body: t('RECORD.DELETE_FOR_GOOD'), danger: true };
    if (await confirm(question)) await api.deleteFromTrash(entity.name, id);
  };
  const action = useAction((run: typeof restore) => run().then(refresh), { inline: true });
  const button = (label: string, color: 'primary' | 'error', run: typeof restore): ReactNode => (
    <Button
      size="small"
      color={color}
      aria-label={t('LIST.ACTION_ON', { action: label, name })}
      onClick={() => void action.run(run)}
    >
      {label}
    </Button>
  );
  return (
    <li>
      <div>
        <strong>{name}</strong>
        <small className="muted">
          {[!parent && owner, deletedBy, formatMinute(deletedAt), t('TRASH.UNTIL', { day: formatDay(keptUntil) })]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      {may('create') && button(t('TRASH.RESTORE'), 'primary', restore)}
      {button(t('TRASH.DELETE'), 'error', remove)}
      {action.error !== undefined && <Alert severity="warning">{errorTexts(action.error).join(' ')}</Alert>}
    </li>
  );
}

export default function TrashDialog({ onClose }: { onClose(): void }): ReactNode {
  const { entity, parent } = useScreen();
  const under = parent && { [parent.field]: parent.id };
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [entity.name, 'trash', under],
    initialPageParam: 1,
    queryFn: async ({ pageParam: page, signal }) =>
      (await api.listTrash(entity.name, { ...under, page, size: PAGE_SIZE }, { signal }).catch(noteIfLacking('trash')))
        .response,
    getNextPageParam: ({ count }, pages) => (pages.length * PAGE_SIZE < count ? pages.length + 1 : undefined),
    gcTime: 0,
  });
  const rows = data?.pages.flatMap((page) => page.rows);
  return (
    <Modal title={t('LIST.ACTION_ON', { action: t('TRASH.TITLE'), name: labelOf(entity.label) })} onClose={onClose}>
      <DialogContent>
        {error ? <LoadFailure error={error} retry={refetch} /> : !rows && <Loader />}
        {rows?.length === 0 && <EmptyState icon={<TrashIcon />} title={t('TRASH.EMPTY')} hint={t('TRASH.HINT')} />}
        <ul className="trash">
          {rows?.map((row) => (
            <Deleted key={row.id} row={row} />
          ))}
        </ul>
        {hasNextPage && <Button onClick={() => void fetchNextPage()}>{t('HISTORY.EARLIER')}</Button>}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
