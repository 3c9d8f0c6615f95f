import { lazy, Suspense, useCallback, useRef, useState, type ReactNode } from 'react';
import { TASKS_CHANGED } from '../../../contract/socket';
import { api } from '../../data/product';
import type { Feature } from '../../shell/feature';
import { useSocketMessage } from '../socket/connection';
import type { Task } from './use-task';

const TaskPanel = lazy(() => import('./TaskPanel'));

/** Shows the account's long tasks, wherever they were started. A running one makes itself heard twice a second. */
function OwnTasks(): ReactNode {
  const [tasks, setTasks] = useState<Task[]>([]);
  const met = useRef(new Set<number>());
  async function look(): Promise<void> {
    const fresh = (await api.ownTasks()).response.filter(({ id }) => !met.current.has(id));
    for (const { id } of fresh) met.current.add(id);
    if (fresh.length > 0) setTasks((shown) => [...shown, ...fresh]);
  }
  // The next message brings another try.
  useSocketMessage<{ id: number }>(TASKS_CHANGED, ({ id }) => {
    if (!met.current.has(id)) look().catch(() => undefined);
  });
  const close = useCallback((id: number) => setTasks((shown) => shown.filter((task) => task.id !== id)), []);
  return <Suspense>{tasks.length > 0 && <TaskPanel tasks={tasks} onClose={close} />}</Suspense>;
}

export const tasks: Feature = { background: [OwnTasks] };
