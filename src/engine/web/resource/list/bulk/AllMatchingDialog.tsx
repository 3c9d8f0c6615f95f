/** A bulk action on all that the filters match. The server does it, so it goes on when the page is closed. */
import { Button, DialogActions, DialogContent } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useEvent, useListContext } from 'react-admin';
import { hasStatus } from '../../../data/api-error';
import { api } from '../../../data/product';
import { reportIn, TaskOutcome } from '../../../features/tasks/TaskOutcome';
import { TaskProgress } from '../../../features/tasks/TaskProgress';
import { useTask, type Task } from '../../../features/tasks/use-task';
import { t } from '../../../i18n';
import { formatNumber } from '../../../i18n/format';
import { Modal } from '../../../ui/Modal';
import { overridesOf } from '../../customize';
import { useScreen } from '../../screen';
import { useRefresh } from '../../use-refresh';
import type { Publishing } from '../publish-actions';
import { DeleteQuestion, EditForm } from './BulkDialog';
import { PublishQuestion } from './PublishQuestion';

export interface Matching {
  action: 'update' | 'delete';
  publishing?: Publishing;
  parameters: Record<string, unknown>;
  count: number;
  warning?: string;
}

function Following({ first, onClose }: { first: Task; onClose(): void }): ReactNode {
  const task = useTask(first);
  const { onSelect } = useListContext();
  const refresh = useRefresh();
  const isRunning = task.status === 'running';
  const end = useEvent(() => {
    onSelect(reportIn(task)?.refused.map(({ id }) => id) ?? []);
    refresh();
  });
  useEffect(() => void (isRunning || end()), [isRunning, end]);
  return (
    <>
      <DialogContent tabIndex={0}>
        {isRunning ? <TaskProgress task={task} /> : <TaskOutcome task={task} />}
      </DialogContent>
      <DialogActions>
        <Button autoFocus variant={isRunning ? 'text' : 'contained'} onClick={onClose}>
          {t(isRunning ? 'TASK.IN_BACKGROUND' : 'ACTION.CLOSE')}
        </Button>
      </DialogActions>
    </>
  );
}

export default function AllMatchingDialog({
  onClose,
  warning,
  publishing,
  ...asked
}: Matching & { onClose(): void }): ReactNode {
  const { entity } = useScreen();
  const { onSelect } = useListContext();
  const refresh = useRefresh();
  const [task, setTask] = useState<Task>();
  const { action, count } = asked;

  async function start(values?: Record<string, unknown>): Promise<void> {
    const { response } = await api.startBulkAction(entity.name, { ...asked, values }).catch((error: unknown) => {
      // The number in the title is no longer true.
      if (hasStatus(error, 409)) {
        refresh();
        onClose();
      }
      throw error;
    });
    setTask(response);
    onSelect([]);
  }
  async function edit(values: Record<string, unknown>): Promise<void> {
    const agreed = (await overridesOf(entity).beforeSave?.(values, undefined, count)) ?? values;
    if (agreed) await start(agreed);
  }

  const counted = { smart_count: count, count: formatNumber(count) };
  const plainTitle = action === 'update' ? 'BULK.EDIT_ALL_TITLE' : 'BULK.DELETE_ALL_TITLE';
  return (
    <Modal title={t(publishing ? `PUBLICATION.TITLE.${publishing}` : plainTitle, counted)} onClose={onClose}>
      {task ? (
        <Following first={task} onClose={onClose} />
      ) : publishing ? (
        <PublishQuestion publishing={publishing} apply={edit} onClose={onClose} />
      ) : action === 'update' ? (
        <EditForm records={[]} apply={edit} onClose={onClose} />
      ) : (
        <DeleteQuestion names={t('BULK.ON_EVERY_PAGE')} warning={warning} remove={() => start()} onClose={onClose} />
      )}
    </Modal>
  );
}
