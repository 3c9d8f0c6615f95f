import { guardIn, notFound, sendToUsers, type App, type Reader, type Stored, type Work } from 'haven-console/server';

/** To anyone but a member, even an administrator, a chat is as absent as one that never was. */
export async function findChat({ db, actor }: Reader, id: number): Promise<Stored<'chat'> & { joinedAfterId: number }> {
  // A chat's writes take turns, so its messages are committed in the order of their ids, which read marks go by.
  await guardIn(db, 'chat', id);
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

/** Tells these users' consoles to read one chat again, or without `chatId` all of them with their messages. */
export const announceChats = ({ app, afterCommit }: Work, userIds: number[], chatId?: number): void =>
  afterCommit(() => sendToUsers(app, userIds, { type: 'UPDATE_CHAT_LIST', data: { chatId } }));

/** Two people without a title have one conversation, however often it is started. Returns the chat's id. */
export async function openChat(work: Work, memberIds: number[], title: string | null): Promise<number> {
  const { db } = work;
  const isPair = memberIds.length === 2 && title === null;
  const pair = isPair && { firstUserId: Math.min(...memberIds), secondUserId: Math.max(...memberIds) };
  if (pair) await work.guard('chat of two', `${pair.firstUserId} ${pair.secondUserId}`);
  const existing =
    pair &&
    (await db
      .selectFrom('chat')
      .select('id')
      .where(({ and }) => and(pair))
      .executeTakeFirst());
  if (existing) return existing.id;
  const createdAt = new Date().toISOString();
  const { id } = await db
    .insertInto('chat')
    .values({ ...pair, title, createdAt })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('chatMember')
    .values(memberIds.map((userId) => ({ chatId: id, userId, usedAt: createdAt, isGroup: !isPair })))
    .execute();
  announceChats(work, memberIds, id);
  return id;
}

/** What was written so far was meant for those who were there, so it stays out of the newcomers' sight. */
export async function joinGroup({ db }: Work, chatId: number, userIds: number[]): Promise<void> {
  const written = db.selectFrom('chatMessage').select('id').where('chatId', '=', chatId);
  const lastId = (await written.orderBy('id', 'desc').limit(1).executeTakeFirst())?.id ?? 0;
  const usedAt = new Date().toISOString();
  await db
    .insertInto('chatMember')
    .values(
      userIds.map((userId) => ({ chatId, userId, joinedAfterId: lastId, lastReadId: lastId, usedAt, isGroup: true })),
    )
    .execute();
}

/** Removes the groups that would be empty without this member: all of them, or the one with `chatId`. */
export async function removeGroupsOfOne({ db }: Work, userId: number, chatId?: number): Promise<void> {
  const joined = db.selectFrom('chatMember').select('chatId').where('userId', '=', userId);
  await db
    .deleteFrom('chat')
    .where('id', 'in', chatId ? [chatId] : joined)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(selectFrom('chatMember').select('id').whereRef('chatId', '=', 'chat.id').where('userId', '!=', userId)),
      ),
    )
    .execute();
}

/** Catches up with the groups whose last member was deleted while this module was left out. */
export async function removeEmptyGroups({ store }: App): Promise<void> {
  await store.write(({ db }) =>
    db
      .deleteFrom('chat')
      .where('firstUserId', 'is', null)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('chatMember').select('id').whereRef('chatId', '=', 'chat.id'))),
      )
      .execute(),
  );
}

export async function markRead({ db, actor }: Work, chatId: number, messageId: number): Promise<void> {
  const later = db.selectFrom('chatMessage').select('id').where('chatId', '=', chatId).where('id', '>', messageId);
  await db
    .updateTable('chatMember')
    .set(({ exists }) => ({ lastReadId: messageId, mayHaveUnread: exists(later).$castTo<boolean>() }))
    .where('chatId', '=', chatId)
    .where('userId', '=', actor.userId)
    .where('lastReadId', '<', messageId)
    .execute();
}
