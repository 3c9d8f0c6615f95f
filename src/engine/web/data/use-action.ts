import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { within, type Attempt } from './attempts';
import { toastError } from './errors';

interface ActionOptions<Args extends unknown[]> {
  /** Takes the toast's place. */
  onError?(error: unknown, ...args: Args): unknown;
  /** The screen shows `error` itself, so no toast is needed. */
  inline?: boolean;
  /** Runs with different subjects, such as two rows' ids, do not wait for each other. */
  subjectOf?(...args: Args): string | number;
}

export interface Action<Args extends unknown[] = [], Result = unknown> {
  /** Does nothing while a run is under way. It never rejects, and stays the same function. */
  run(...args: Args): Promise<void>;
  isPending: boolean;
  /** What the last run gave or threw. */
  result?: Result;
  error?: unknown;
  reset(): void;
}

/** A quick answer can come between the two clicks of a double click, and put another button under the pointer. */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail === 1) removeEventListener('click', dropRepeatedClick, true);
  if (event.detail <= 1) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Stands behind every button that changes something: one run at a time, a pending state, and a failure shown.
 * After a lost answer the next run repeats its calls' `Idempotency-Key`, provided that `work` let the failure through.
 */
export function useAction<Args extends unknown[] = [], Result = unknown>(
  work: (...args: Args) => Promise<Result>,
  options: ActionOptions<Args> = {},
): Action<Args, Result> {
  const latest = useRef({ work, ...options });
  useLayoutEffect(() => void (latest.current = { work, ...options }));
  const [{ busy, attempts }] = useState(() => ({ busy: new Set<unknown>(), attempts: new Map<unknown, Attempt>() }));
  const [isPending, setPending] = useState(false);
  const [outcome, setOutcome] = useState<{ result?: Result; error?: unknown }>({});

  const run = useCallback(
    async (...args: Args): Promise<void> => {
      const subject = latest.current.subjectOf?.(...args);
      if (busy.has(subject)) return;
      busy.add(subject);
      addEventListener('click', dropRepeatedClick, true);
      const attempt = attempts.get(subject) ?? new Map<string, string>();
      attempts.set(subject, attempt);
      setPending(true);
      setOutcome({});
      try {
        setOutcome({ result: await within(attempt, () => latest.current.work(...args)) });
      } catch (error) {
        setOutcome({ error });
        const { onError, inline } = latest.current;
        if (onError) await (async () => onError(error, ...args))().catch(toastError);
        else if (!inline) toastError(error);
      } finally {
        busy.delete(subject);
        setPending(busy.size > 0);
      }
    },
    [busy, attempts],
  );
  return { run, isPending, ...outcome, reset: useCallback(() => setOutcome({}), []) };
}
