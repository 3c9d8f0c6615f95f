import { pagesOf, partField, type PersonalPart } from '../../identity/server';
import { messagesIn, opened } from './messages';

/** What the person can read in their chats now, and what they wrote in those that they have left. */
export const chatsPart: PersonalPart = {
  name: 'chats',
  label: { en: 'Chats', ru: 'Чаты' },
  isPrivate: true,
  fields: [
    partField('chat', 'text', 'Chat', 'Чат'),
    partField('sender', 'text', 'From', 'От кого'),
    partField('createdAt', 'dateTime', 'Sent', 'Отправлено'),
    partField('message', 'longText', 'Message', 'Сообщение'),
  ],
  async *pages({ app, db }, personId) {
    const memberships = db.selectFrom('chatMember').where('userId', '=', personId);
    const joined = await memberships.select(['chatId', 'joinedAfterId']).execute();
    const writtenIn = db.selectFrom('chatMessage').select('chatId').where('senderId', '=', personId);
    const chats = db.selectFrom('chat').select(['id', 'title']).orderBy('id');
    for (const { id, title } of await chats
      .where('id', 'in', memberships.select('chatId').union(writtenIn))
      .execute()) {
      const after = joined.find(({ chatId }) => chatId === id)?.joinedAfterId;
      const messages = messagesIn(db)
        .where('chatId', '=', id)
        .where(({ or, eb }) =>
          or([eb('senderId', '=', personId), ...(after === undefined ? [] : [eb('chatMessage.id', '>', after)])]),
        );
      for await (const page of pagesOf(messages, 'chatMessage.id')) {
        yield page
          .map((stored) => opened(app, stored))
          .map(({ senderName, createdAt, message }) => ({
            chatId: id,
            chat: title ?? `#${id}`,
            sender: senderName,
            createdAt,
            message,
          }));
      }
    }
  },
};
