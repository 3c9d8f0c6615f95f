import { keptFor, session, type Kept } from 'haven-console/gate';

/** What the present account has typed in a chat and not sent. */
export const draftIn = (chatId: number): Kept<{ text: string }> =>
  keptFor(session.get()?.user.id ?? 0, `chatDraft.${chatId}`);
