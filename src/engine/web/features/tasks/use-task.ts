import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Schemas } from '../../../contract/generated';
import { TASKS_CHANGED } from '../../../contract/socket';
import { api } from '../../data/product';
import { signal } from '../../ui/signal';
import { useSocketMessage } from '../socket/connection';

export type Task = Schemas['Task'];

/** The socket tells of progress sooner, but may be down. */
const POLL_MS = 2000;

/** The tasks that a dialog shows, or has shown to their end. The panel leaves them out. */
export const shownElsewhere = signal<number[]>([]);

/** Follows a task until it has ended. It keeps asking while the server is away, since the task outlives a restart. */
export function useTaskState(first: Task): Task {
  const queryClient = useQueryClient();
  const queryKey = ['tasks', first.id];
  const { data } = useQuery({
    queryKey,
    queryFn: async ({ signal: abort }) => (await api.readTask(first.id, { signal: abort })).response,
    initialData: first,
    initialDataUpdatedAt: 0,
    enabled: ({ state }) => state.data?.status === 'running',
    refetchInterval: POLL_MS,
    refetchIntervalInBackground: true,
    // A refresh drops the queries that are not running, and this one would then start again from `first`.
    meta: { lasting: true },
  });
  useSocketMessage<{ id: number }>(TASKS_CHANGED, ({ id }) => {
    if (id === first.id) void queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
  });
  return data;
}

/** The same, for a screen that shows the task's progress itself. */
export function useTask(first: Task): Task {
  const task = useTaskState(first);
  const { id } = first;
  const isRunning = task.status === 'running';
  useEffect(() => {
    shownElsewhere.set([...shownElsewhere.get(), id]);
    // The panel may hear of a task only after the screen that told its outcome has closed.
    return isRunning ? () => shownElsewhere.set(shownElsewhere.get().filter((other) => other !== id)) : undefined;
  }, [id, isRunning]);
  return task;
}
