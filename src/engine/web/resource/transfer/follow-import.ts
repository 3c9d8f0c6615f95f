/** A long import is a task on the server, which outlasts a lost connection and a restart. */
import type { Schemas } from '../../../contract/generated';
import type { Issue } from '../../../contract/kinds/kind';
import { ApiError, isOutage } from '../../data/api-error';
import { call } from '../../data/transport';
import { shownElsewhere } from '../../features/tasks/use-task';

type Task = Schemas['Task'];

const ASK_EVERY_MS = 500;

export const stopTask = (id: number): Promise<unknown> => call(`/api/v1/tasks/${id}/stop`, { method: 'POST' });

/** Resolves with the task's report, or throws what it was refused with. `signal` stops it. */
export async function followImport(
  id: number,
  signal: AbortSignal,
  onShare: (share: number) => void,
): Promise<Schemas['ImportReport']> {
  const stop = (): void => void stopTask(id).catch(() => undefined);
  signal.addEventListener('abort', stop);
  shownElsewhere.set([...shownElsewhere.get(), id]);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    const answer = await call(`/api/v1/tasks/${id}`, { signal }).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });
    signal.throwIfAborted();
    if (!answer) continue;
    const { status, done, total, result, failure } = answer.payload as Task;
    if (status === 'running') {
      onShare(done / (total || 1));
      continue;
    }
    signal.removeEventListener('abort', stop);
    if (result) return result as Schemas['ImportReport'];
    if (Array.isArray(failure?.errors)) throw new ApiError(failure.status, failure.errors as Issue[]);
    throw new ApiError(failure?.status ?? 409, [{ msg: failure?.message ?? 'IMPORT_INTERRUPTED' }]);
  }
}
