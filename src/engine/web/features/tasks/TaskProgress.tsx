import { Box, Button, LinearProgress, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { catalog } from '../../data/catalog';
import { api } from '../../data/product';
import { useAction } from '../../data/use-action';
import { hasMessage, labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import type { Task } from './use-task';

export function titleOfTask({ kind, entity }: Task): string {
  const label = catalog.entities[entity ?? '']?.label;
  return t(hasMessage(`TASKS.${kind}`) ? `TASKS.${kind}` : 'TASK.WORKING', { entity: label ? labelOf(label) : '' });
}

/** A running task's bar and count, with a button if it can be stopped. */
export function TaskProgress({ task }: { task: Task }): ReactNode {
  const { id, done, total, stoppable } = task;
  const stop = useAction(() => api.stopTask(id));
  const isCounted = total !== null && total > 0 && done > 0;
  return (
    <Box sx={{ mt: 1 }}>
      <LinearProgress
        // Or the bar would slide back from wherever the endless one stood.
        key={String(isCounted)}
        aria-label={titleOfTask(task)}
        variant={isCounted ? 'determinate' : 'indeterminate'}
        value={isCounted ? Math.min(100, (done * 100) / total) : undefined}
      />
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', minHeight: 32, mt: 0.5 }}>
        <Typography variant="body2" color="textSecondary">
          {isCounted && t('TASK.COUNT', { done: formatNumber(Math.min(done, total)), total: formatNumber(total) })}
        </Typography>
        {stoppable && (
          <Button size="small" disabled={stop.isPending || Boolean(stop.result)} onClick={() => void stop.run()}>
            {t('TASK.STOP')}
          </Button>
        )}
      </Box>
    </Box>
  );
}
