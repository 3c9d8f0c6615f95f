import { untyped, type Retained } from 'haven-console/server';
import { announceChats } from './chats';

/** The chats themselves, and who is in them, stay. */
export const oldMessages: Retained = {
  name: 'chatMessage',
  label: { en: 'Chat Messages', ru: 'Сообщения чатов' },
  olderThan: ({ db }, before) => untyped(db).selectFrom('chatMessage').where('createdAt', '<', before),
  async remove(work, ids) {
    const gone = await work.db.deleteFrom('chatMessage').where('id', 'in', ids).returning('chatId').execute();
    if (gone.length === 0) return 0;
    const chatIds = [...new Set(gone.map(({ chatId }) => chatId))];
    const members = work.db.selectFrom('chatMember').select('userId').distinct().where('chatId', 'in', chatIds);
    announceChats(
      work,
      (await members.execute()).map(({ userId }) => userId),
    );
    return gone.length;
  },
};
