import { allows } from '../../../contract/permissions';
import type { App } from '../../core/app';
import { sendToEach } from '../socket';
import { memberIdsOf, messagesIn } from './messages';

declare module '../../core/bus' {
  interface Topics {
    /** Only the id, so that no health text crosses the bus. */
    chatMessage: { id: number };
  }
}

/** Passes a stored message on to those members on this server who still have the right to chat. */
export async function deliverMessage(app: App, id: number): Promise<void> {
  const newMessage = await messagesIn(app.store.db).where('chatMessage.id', '=', id).executeTakeFirst();
  if (!newMessage) return;
  const { chatId, senderId } = newMessage;
  const memberIds = await memberIdsOf(app.store.db, chatId);
  const update = { type: 'UPDATE_CHAT', data: { chatInfo: { chatId, senderId }, newMessage } };
  await sendToEach(
    app,
    (actor) => (allows(actor, 'chat.read') ? update : undefined),
    ({ userId }) => memberIds.includes(userId as number),
  );
}
