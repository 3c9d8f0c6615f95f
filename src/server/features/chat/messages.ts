import { sql, type SelectQueryBuilder } from 'kysely';
import type { components } from '../../../generated/api';
import type { Tables } from '../../../generated/tables';
import type { Work } from '../../core/work';
import type { Db } from '../../store/database';

export type Message = components['schemas']['ChatMessage'];

export const messagesIn = (db: Db): SelectQueryBuilder<Tables, 'chatMessage' | 'user', Message> =>
  db
    .selectFrom('chatMessage')
    .innerJoin('user', 'user.id', 'senderId')
    .selectAll('chatMessage')
    .select(['email as sender_email', sql<string>`"firstName" || ' ' || "lastName"`.as('senderName')]);

export async function memberIdsOf(db: Db, chatId: number): Promise<number[]> {
  const members = await db.selectFrom('chatMember').select('userId').where('chatId', '=', chatId).execute();
  return members.map(({ userId }) => userId);
}

export async function storeMessage(
  { app, db, afterCommit }: Work,
  values: Pick<Message, 'chatId' | 'senderId' | 'message' | 'clientKey' | 'createdAt'>,
): Promise<Message> {
  const { id } = await db.insertInto('chatMessage').values(values).returning('id').executeTakeFirstOrThrow();
  afterCommit(() => app.bus.publish('chatMessage', { id }));
  return messagesIn(db).where('chatMessage.id', '=', id).executeTakeFirstOrThrow();
}
