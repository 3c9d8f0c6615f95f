import { Box, Button, Typography } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { useSignal } from '../../ui/signal';
import { reportIn, TaskOutcome } from './TaskOutcome';
import { TaskProgress, titleOfTask } from './TaskProgress';
import { shownElsewhere, useTaskState, type Task } from './use-task';

/** Above a dialog, since the one that asked for the task may still be waiting for it. */
const PANEL_STYLE = {
  position: 'fixed',
  right: 16,
  bottom: 16,
  zIndex: 'snackbar',
  display: 'grid',
  gap: 1,
  width: 'min(360px, 100vw - 32px)',
  overflowWrap: 'anywhere',
};

/** A task that is over by then is not worth a card. */
const SHOW_AFTER_MS = 600;

function Card({ first, onClose }: { first: Task; onClose(id: number): void }): ReactNode {
  const task = useTaskState(first);
  const isElsewhere = useSignal(shownElsewhere).includes(task.id);
  const [isDue, setDue] = useState(false);
  const isRunning = task.status === 'running';
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setDue(true), SHOW_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning]);
  const hasNews = !isElsewhere && (Boolean(reportIn(task)) || (isDue && task.status === 'failed'));
  useEffect(() => void (!isRunning && !hasNews && onClose(task.id)), [isRunning, hasNews, onClose, task.id]);
  if (isElsewhere || (isRunning ? !isDue : !hasNews)) return null;
  return (
    <Box className="panel" role="region" aria-label={titleOfTask(task)} sx={{ px: 2, pt: 1.5, pb: 1, boxShadow: 6 }}>
      <Typography sx={{ fontWeight: 650 }}>{titleOfTask(task)}</Typography>
      {isRunning ? (
        <TaskProgress task={task} />
      ) : (
        <>
          <Box tabIndex={0} sx={{ maxHeight: '40vh', overflowY: 'auto' }}>
            <TaskOutcome task={task} />
          </Box>
          <Button size="small" sx={{ display: 'flex', ml: 'auto' }} onClick={() => onClose(task.id)}>
            {t('ACTION.CLOSE')}
          </Button>
        </>
      )}
    </Box>
  );
}

export default function TaskPanel({ tasks, onClose }: { tasks: Task[]; onClose(id: number): void }): ReactNode {
  return (
    <Box sx={PANEL_STYLE}>
      {tasks.map((task) => (
        <Card key={task.id} first={task} onClose={onClose} />
      ))}
    </Box>
  );
}
