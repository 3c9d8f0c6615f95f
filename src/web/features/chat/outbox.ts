/** Written messages wait here until the server has them. Each has a key, so sending it twice stores it once. */
import { parseJsonOrKeep } from '../../../contract/kinds/kind';
import { sendChatMessage, type ChatMessage } from '../../../generated/client';
import { ApiError } from '../../data/api-error';
import { errorTexts } from '../../data/errors';
import { session } from '../../data/session';
import { signal } from '../../ui/signal';
import { isConnected } from '../socket/connection';

export interface Waiting {
  clientKey: string;
  chatId: number;
  message: string;
  /** Why the server will not take it. */
  refusal?: string;
}

const STORED = 'chatOutbox';
const RETRY_MS = 10_000;

export const outbox = signal<Waiting[]>([]);

/** The messages that were sent or received since the console opened. */
export const arrived = signal<ChatMessage[]>([]);

export const discard = (key: string): void => outbox.set(outbox.get().filter(({ clientKey }) => clientKey !== key));

const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;

/** False if the server could not be reached. */
async function send(waiting: Waiting): Promise<boolean> {
  const { chatId, message, clientKey } = waiting;
  try {
    const { response } = await sendChatMessage(chatId, { message, clientKey });
    if (outbox.get().includes(waiting)) arrived.set([...arrived.get(), response]);
    discard(clientKey);
  } catch (error) {
    if (!isRefusal(error)) return false;
    outbox.set(outbox.get().map((one) => (one === waiting ? { ...one, refusal: errorTexts(error).join(' ') } : one)));
  }
  return true;
}

let isFlushing = false;

/** One at a time, so that they keep their order. */
async function flush(): Promise<void> {
  const next = outbox.get().find(({ refusal }) => !refusal);
  if (isFlushing || !next || !isConnected.get()) return;
  isFlushing = true;
  const isSettled = await send(next);
  isFlushing = false;
  if (isSettled) await flush();
}

export function post(chatId: number, message: string): void {
  // `randomUUID` is missing on plain-HTTP origins.
  const clientKey = crypto.getRandomValues(new Uint32Array(4)).join('-');
  outbox.set([...outbox.get(), { clientKey, chatId, message }]);
  void flush();
}

/** Sends whenever it can, until the returned function is called. What waits survives a reload, but not a sign-out. */
export function runOutbox(): () => void {
  const userId = session.get()?.user.id;
  const kept = Object(parseJsonOrKeep(sessionStorage.getItem(STORED) ?? '')) as { userId?: number; items?: Waiting[] };
  outbox.set((kept.userId === userId && kept.items) || []);
  const timer = setInterval(() => void flush(), RETRY_MS);
  const subscriptions = [
    outbox.subscribe(() => sessionStorage.setItem(STORED, JSON.stringify({ userId, items: outbox.get() }))),
    isConnected.subscribe(() => void flush()),
  ];
  return () => {
    clearInterval(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
    if (session.get()?.user.id !== userId) sessionStorage.removeItem(STORED);
    outbox.set([]);
    arrived.set([]);
  };
}
