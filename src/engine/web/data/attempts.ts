/** Gives a call that is tried again the `Idempotency-Key` that it had when its answer was lost. */
import { ApiError } from './api-error';
import type { Outgoing } from './wire';

/** What one button has sent without learning the outcome: each request's key, by its content. */
export type Attempt = Map<string, string>;

const running = new Set<Attempt>();

/** Calls that are made while `work` runs belong to `attempt`. Success ends it, so the next run is a new one. */
export async function within<T>(attempt: Attempt, work: () => Promise<T>): Promise<T> {
  running.add(attempt);
  try {
    const result = await work();
    attempt.clear();
    return result;
  } finally {
    running.delete(attempt);
  }
}

/** Only a refusal proves that nothing was stored. */
export const isOutcomeUnknown = (error: unknown): boolean =>
  !(error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 408);

function contentOf({ url, body }: Pick<Outgoing, 'url' | 'body'>): string {
  const parts: unknown[] = [url];
  if (body instanceof FormData)
    body.forEach((part, name) =>
      parts.push(name, typeof part === 'string' ? part : [part.name, part.size, part.lastModified]),
    );
  else parts.push(body);
  return JSON.stringify(parts);
}

/** `crypto.randomUUID` is missing on a page that came over plain HTTP. */
const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** A browser cannot tell which running action made a call, so a key is found again by the call's content. */
export async function withKey<T>(
  request: Pick<Outgoing, 'url' | 'body'>,
  send: (key?: string) => Promise<T>,
): Promise<T> {
  const attempts = [...running];
  if (attempts.length === 0) return send();
  const content = contentOf(request);
  const key = attempts.find((attempt) => attempt.has(content))?.get(content) ?? newKey();
  for (const attempt of attempts) attempt.delete(content);
  try {
    return await send(key);
  } catch (error) {
    if (isOutcomeUnknown(error)) for (const attempt of attempts) attempt.set(content, key);
    throw error;
  }
}
