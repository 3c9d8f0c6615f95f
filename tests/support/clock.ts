import { onTestFinished, vi } from 'vitest';

/** Moves the date on for this test and the server in its process. Timers run as usual. */
export function minutesPass(minutes) {
  const then = Date.now() + minutes * 60_000;
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  vi.setSystemTime(then);
  onTestFinished(() => void vi.useRealTimers());
}
