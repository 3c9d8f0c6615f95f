/** An input may have to fetch something before its value is in the form. A save waits for that. */
import type { UseFormReturn } from 'react-hook-form';

type Form = Pick<UseFormReturn, 'control'>;

const holds = new WeakMap<object, Set<Promise<unknown>>>();

/** Until `work` ends, a save of `form` waits. If it fails, that save sends nothing. */
export function holdSave<T>({ control }: Form, work: Promise<T>): Promise<T> {
  const held = holds.get(control) ?? new Set();
  holds.set(control, held.add(work));
  return work.finally(() => held.delete(work));
}

export async function isSettled({ control }: Form): Promise<boolean> {
  const outcomes = await Promise.allSettled([...(holds.get(control) ?? [])]);
  return outcomes.every(({ status }) => status === 'fulfilled');
}
