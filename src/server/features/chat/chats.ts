import type { components } from '../../../generated/api';
import { notFound } from '../../core/failure';
import type { Reader, Work } from '../../core/work';
import type { Stored } from '../../store/database';
import { sendToUsers } from '../socket';
import { messagesIn } from './messages';

export type Chat = components['schemas']['Chat'];

/** To anyone but a member, even an administrator, a chat is as absent as one that never was. */
export async function findChat({ db, actor }: Reader, id: number): Promise<Stored<'chat'> & { joinedAfterId: number }> {
  const chat = await db
    .selectFrom('chat')
    .innerJoin('chatMember', 'chatId', 'chat.id')
    .selectAll('chat')
    .select('joinedAfterId')
    .where('chat.id', '=', id)
    .where('userId', '=', actor.userId)
    .executeTakeFirst();
  if (!chat) throw notFound();
  return chat;
}

/** The actor's chats, in three queries however many there are. */
export async function chatsOf({ db, actor }: Reader): Promise<Chat[]> {
  const own = db.selectFrom('chatMember as own').where('own.userId', '=', actor.userId);
  const lastIds = own.select(({ selectFrom }) =>
    selectFrom('chatMessage as last')
      .select(({ fn }) => fn.max('last.id').as('id'))
      .whereRef('last.chatId', '=', 'own.chatId')
      .whereRef('last.id', '>', 'own.joinedAfterId')
      .as('id'),
  );
  const [chats, members, lastMessages] = await Promise.all([
    own
      .innerJoin('chat', 'chat.id', 'own.chatId')
      .selectAll('chat')
      .select(({ selectFrom }) =>
        selectFrom('chatMessage')
          .select(({ fn }) => fn.countAll<number>().as('count'))
          .whereRef('chatMessage.chatId', '=', 'own.chatId')
          .whereRef('chatMessage.id', '>', 'own.lastReadId')
          .whereRef('senderId', '!=', 'own.userId')
          .as('unread'),
      )
      .execute(),
    db
      .selectFrom('chatMember')
      .innerJoin('user', 'user.id', 'userId')
      .select(['chatId', 'user.id', 'firstName', 'lastName'])
      .where('chatId', 'in', own.select('own.chatId'))
      .orderBy('chatMember.id')
      .execute(),
    messagesIn(db).where('chatMessage.id', 'in', lastIds).execute(),
  ]);
  const usedAt = (chat: Chat): string => (chat.lastMessage ?? chat).createdAt;
  return chats
    .map((chat) => ({
      ...chat,
      isGroup: chat.firstUserId === null,
      unread: chat.unread ?? 0,
      members: members.filter(({ chatId }) => chatId === chat.id),
      lastMessage: lastMessages.find(({ chatId }) => chatId === chat.id),
    }))
    .sort((a, b) => usedAt(b).localeCompare(usedAt(a)) || b.id - a.id);
}

/** Tells these users' consoles to read their list of chats again. */
export const announceChats = ({ app, afterCommit }: Work, userIds: number[]): void =>
  afterCommit(() => sendToUsers(app, userIds, { type: 'UPDATE_CHAT_LIST' }));

/** Two people without a title have one conversation, however often it is started. Returns the chat's id. */
export async function openChat(work: Work, memberIds: number[], title: string | null): Promise<number> {
  const { db } = work;
  const isPair = memberIds.length === 2 && title === null;
  const pair = isPair && { firstUserId: Math.min(...memberIds), secondUserId: Math.max(...memberIds) };
  const existing =
    pair &&
    (await db
      .selectFrom('chat')
      .select('id')
      .where(({ and }) => and(pair))
      .executeTakeFirst());
  if (existing) return existing.id;
  const { id } = await db
    .insertInto('chat')
    .values({ ...pair, title, createdAt: new Date().toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('chatMember')
    .values(memberIds.map((userId) => ({ chatId: id, userId })))
    .execute();
  announceChats(work, memberIds);
  return id;
}

/** What was written so far was meant for those who were there, so it stays out of the newcomers' sight. */
export async function joinGroup({ db }: Work, chatId: number, userIds: number[]): Promise<void> {
  const written = db.selectFrom('chatMessage').select('id').where('chatId', '=', chatId);
  const lastId = (await written.orderBy('id', 'desc').limit(1).executeTakeFirst())?.id ?? 0;
  await db
    .insertInto('chatMember')
    .values(userIds.map((userId) => ({ chatId, userId, joinedAfterId: lastId, lastReadId: lastId })))
    .execute();
}

export async function removeEmptyGroups({ db }: Work): Promise<void> {
  await db.deleteFrom('chat').where('id', 'not in', db.selectFrom('chatMember').select('chatId')).execute();
}
