import { keptFor, type Kept } from '../../data/kept-for-account';
import { session } from '../../data/session';

/** What the present account has typed in a chat and not sent. */
export const draftIn = (chatId: number): Kept<{ text: string }> =>
  keptFor(session.get()?.user.id ?? 0, `chatDraft.${chatId}`);
