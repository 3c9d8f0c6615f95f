/** A person's chats. A page costs the same however many they have. */
import {
  chunks,
  notFound,
  parseListQuery,
  PlainList,
  type App,
  type Columns,
  type Field,
  type ListQuery,
  type Reader,
  type Schemas,
} from 'haven-console/server';
import { sql } from 'kysely';
import { MAX_UNREAD } from '../contract/unread';
import { messagesIn, opened, shownTo } from './messages';

export type Chat = Schemas['Chat'];

const CHATS = new PlainList(
  {
    id: 'integer',
    title: 'text',
    memberNames: 'longText',
    isGroup: 'boolean',
    unread: 'integer',
    createdAt: 'dateTime',
  },
  'DESC',
);

const UNREAD = sql<number>`(select count(*) from "chatMessage" where "chatMessage"."chatId" = "own"."chatId"
  and "chatMessage"."id" > "own"."lastReadId" and "senderId" != "own"."userId")`;

const LAST_ID = sql<number | null>`(select max("id") from "chatMessage" where "chatMessage"."chatId" = "own"."chatId"
  and "chatMessage"."id" > "own"."joinedAfterId")`;

/** Those of these chats that are the actor's, in the same order. */
async function describe(reader: Reader, ids: number[]): Promise<Chat[]> {
  const { db, actor } = reader;
  const chats = await db
    .selectFrom('chatMember as own')
    .innerJoin('chat', 'chat.id', 'own.chatId')
    .selectAll('chat')
    .select(['usedAt', UNREAD.as('unread'), LAST_ID.as('lastId')])
    .where('own.chatId', 'in', ids)
    .where('own.userId', '=', actor.userId)
    .execute();
  const members = await db
    .selectFrom('chatMember')
    .innerJoin('user', 'user.id', 'userId')
    .select(['chatId', 'user.id', 'firstName', 'lastName'])
    .where('chatId', 'in', ids)
    .orderBy('chatMember.id')
    .execute();
  const lastIds = chats.flatMap(({ lastId }) => lastId ?? []);
  const last = lastIds.length > 0 ? await messagesIn(db).where('chatMessage.id', 'in', lastIds).execute() : [];
  const lastMessages = await shownTo(
    reader,
    last.map((stored) => opened(reader.app, stored)),
  );
  return ids
    .flatMap((id) => chats.find((chat) => chat.id === id) ?? [])
    .map((chat) => ({
      ...chat,
      isGroup: chat.firstUserId === null,
      usedAt: chat.usedAt ?? chat.createdAt,
      members: members.filter(({ chatId }) => chatId === chat.id),
      lastMessage: lastMessages.find(({ chatId }) => chatId === chat.id),
    }));
}

async function describeAll(reader: Reader, found: { chatId: number }[]): Promise<Chat[]> {
  const chats: Chat[] = [];
  for (const ids of chunks(found.map(({ chatId }) => chatId))) chats.push(...(await describe(reader, ids)));
  return chats;
}

export async function chatOf(reader: Reader, id: number): Promise<Chat> {
  const [chat] = await describe(reader, [id]);
  if (!chat) throw notFound();
  return chat;
}

const USED_AT: Field = { name: 'usedAt', kind: 'dateTime', label: { en: 'usedAt', ru: 'usedAt' }, sortable: true };

const pagingOf = (parameters: Columns): ListQuery =>
  parseListQuery(
    {
      fields: [USED_AT],
      nested: [],
      list: { dialect: 'rows', key: 'rows', firstPage: 1, parameters: [] },
      sort: { field: USED_AT.name, order: 'DESC' },
    },
    parameters,
  );

export async function chatsOf(reader: Reader, parameters: Columns): Promise<{ rows: Chat[]; count: number }> {
  const own = reader.db.selectFrom('chatMember as own').where('own.userId', '=', reader.actor.userId);
  const { page, size, isGroup, ...rest } = parameters;
  const isPaging = Object.keys(rest).length === 0 && ['undefined', 'true', 'false'].includes(String(isGroup));
  const ofKind = !isPaging || isGroup === undefined ? own : own.where('isGroup', '=', String(isGroup) === 'true');
  const inOrder = ofKind.select('chatId').orderBy('usedAt', 'desc').orderBy('chatId', 'desc');
  if (!isPaging) {
    const chats = (await describeAll(reader, await inOrder.execute())).map((chat) => ({
      ...chat,
      memberNames: chat.members.map(({ firstName, lastName }) => `${firstName} ${lastName}`).join('\n'),
    }));
    return CHATS.page(parameters, chats);
  }
  const paging = pagingOf({ page, size });
  const { count } = await ofKind.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow();
  return { rows: await describeAll(reader, await inOrder.limit(paging.size).offset(paging.offset).execute()), count };
}

export async function unreadOf({ db, actor }: Reader): Promise<{ people: number; groups: number }> {
  async function total(isGroup: boolean): Promise<number> {
    const chats = await db
      .selectFrom('chatMember as own')
      .select(UNREAD.as('unread'))
      .where('userId', '=', actor.userId)
      .where('mayHaveUnread', '=', true)
      .where('isGroup', '=', isGroup)
      .where(UNREAD, '>', 0)
      .limit(MAX_UNREAD)
      .execute();
    return Math.min(
      MAX_UNREAD,
      chats.reduce((sum, { unread }) => sum + unread, 0),
    );
  }
  return { people: await total(false), groups: await total(true) };
}

/** Gives memberships from before these columns their place in the list. */
export async function placeOlderChats({ store }: App): Promise<void> {
  const written = sql`from "chatMessage" where "chatMessage"."chatId" = "chatMember"."chatId"`;
  await store.write(({ db }) =>
    db
      .updateTable('chatMember')
      .set({
        usedAt: sql<string>`coalesce((select max("createdAt") ${written} and "chatMessage"."id" > "joinedAfterId"),
          (select "createdAt" from "chat" where "chat"."id" = "chatId"))`,
        mayHaveUnread: sql<boolean>`exists (select 1 ${written} and "chatMessage"."id" > "lastReadId")`,
        isGroup: sql<boolean>`(select "firstUserId" is null from "chat" where "chat"."id" = "chatId")`,
      })
      .where('isGroup', 'is', null)
      .execute(),
  );
}
