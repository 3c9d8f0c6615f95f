import { allows, readerFor, sendToEach, type App } from 'haven-console/server';
import { memberIdsOf, messagesIn, opened, shownTo } from './messages';

declare module 'haven-console/server' {
  interface Topics {
    /** Only the id, so that no health text crosses the bus. */
    chatMessage: { id: number };
  }
}

/** Passes a stored message on to those members on this server who still have the right to chat. */
export async function deliverMessage(app: App, id: number): Promise<void> {
  const found = await messagesIn(app.store.db).where('chatMessage.id', '=', id).executeTakeFirst();
  if (!found) return;
  const stored = opened(app, found);
  const { chatId, senderId } = stored;
  const memberIds = await memberIdsOf(app.store.db, chatId);
  await sendToEach(
    app,
    async (actor) => {
      if (!allows(actor, 'chat.read')) return undefined;
      const [newMessage] = await shownTo(readerFor(app, actor), [stored]);
      return { type: 'UPDATE_CHAT', data: { chatInfo: { chatId, senderId }, newMessage } };
    },
    ({ userId }) => memberIds.includes(userId as number),
  );
}
