/** Written messages wait here until the server has them. Each has a key, so sending it twice stores it once. */
import { sendChatMessage, type ChatMessage } from 'haven-console/client';
import {
  ApiError,
  errorTexts,
  hasKept,
  isConnected,
  keptFor,
  session,
  signal,
  t,
  toast,
  withToken,
} from 'haven-console/gate';

export interface Waiting {
  clientKey: string;
  chatId: number;
  message: string;
  /** Why the server will not take it. */
  refusal?: string;
}

const RETRY_MS = 10_000;

export const outbox = signal<Waiting[]>([]);

/** The messages that were sent or received since the chats were last read whole. */
export const arrived = signal<ChatMessage[]>([]);

export const discard = (key: string): void => outbox.set(outbox.get().filter(({ clientKey }) => clientKey !== key));

export function post(chatId: number, message: string): void {
  // `randomUUID` is missing on plain-HTTP origins.
  const clientKey = crypto.getRandomValues(new Uint32Array(4)).join('-');
  outbox.set([...outbox.get(), { clientKey, chatId, message }]);
}

/** An ended login is no refusal: the message goes when its writer has signed in again. */
const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 500 && ![401, 408, 429].includes(error.status);

/** False if it must be tried again. An answer that comes after the account has left changes nothing. */
async function send(waiting: Waiting, token: string): Promise<boolean> {
  const { chatId, message, clientKey } = waiting;
  try {
    const { response } = await sendChatMessage(chatId, { message, clientKey }, withToken(token));
    if (!outbox.get().includes(waiting)) return false;
    arrived.set([...arrived.get(), response]);
    discard(clientKey);
  } catch (error) {
    if (!isRefusal(error) || !outbox.get().includes(waiting)) return false;
    const refusal = errorTexts(error).join(' ');
    outbox.set(outbox.get().map((one) => (one === waiting ? { ...one, refusal } : one)));
    toast('error', t('CHAT.REFUSED', { reason: refusal }));
  }
  return true;
}

/** Sends the present account's messages, and as no other, until the returned function is called. */
export function runOutbox(): (() => void) | undefined {
  const userId = session.get()?.user.id;
  if (userId === undefined) return undefined;
  const kept = keptFor<Waiting[]>(userId, 'chatOutbox');
  const ownToken = (): string | undefined => (session.get()?.user.id === userId ? session.get()?.token : undefined);
  let isSending = false;

  /** One at a time, so that they keep their order. */
  async function flush(): Promise<void> {
    const next = outbox.get().find(({ refusal }) => !refusal);
    const token = ownToken();
    if (isSending || !next || !token) return;
    isSending = true;
    const isSettled = await send(next, token);
    isSending = false;
    if (isSettled) await flush();
  }

  const tryNow = (): void => void flush();
  const warn = (event: BeforeUnloadEvent): void => void (hasKept(userId) && event.preventDefault());
  outbox.set(kept.read() ?? []);
  const timer = setInterval(tryNow, RETRY_MS);
  const subscriptions = [
    outbox.subscribe(() => ownToken() && kept.write(outbox.get().length > 0 ? outbox.get() : undefined)),
    outbox.subscribe(tryNow),
    isConnected.subscribe(tryNow),
  ];
  addEventListener('online', tryNow);
  addEventListener('beforeunload', warn);
  tryNow();
  return () => {
    clearInterval(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
    removeEventListener('online', tryNow);
    removeEventListener('beforeunload', warn);
    outbox.set([]);
    arrived.set([]);
  };
}
