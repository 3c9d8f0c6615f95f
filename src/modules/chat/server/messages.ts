import {
  insertSealed,
  type App,
  type Db,
  type Reader,
  type Schemas,
  type Tables,
  type Work,
} from 'haven-console/server';
import { sql, type SelectQueryBuilder } from 'kysely';
import { readableAccounts } from '../../identity/server';

export type Message = Schemas['ChatMessage'];

/** It becomes a `Message` only through `shownTo`, so that no answer can carry an address unchecked. */
export type StoredMessage = Omit<Message, 'sender_email'> & { email: string };

/** Their text is still sealed. */
export const messagesIn = (db: Db): SelectQueryBuilder<Tables, 'chatMessage' | 'user', StoredMessage> =>
  db
    .selectFrom('chatMessage')
    .innerJoin('user', 'user.id', 'senderId')
    .selectAll('chatMessage')
    .select(['email', sql<string>`"firstName" || ' ' || "lastName"`.as('senderName')]);

export const opened = ({ seals }: App, stored: StoredMessage): StoredMessage => seals.of('chatMessage').open(stored);

/** Whoever may not read the sender's account gets the name in place of the address. */
export async function shownTo(reader: Reader, messages: StoredMessage[]): Promise<Message[]> {
  const known = await readableAccounts(
    reader,
    messages.map(({ senderId }) => senderId),
  );
  return messages.map(({ email, ...message }) => ({
    ...message,
    sender_email: known.has(message.senderId) ? email : message.senderName,
  }));
}

export async function memberIdsOf(db: Db, chatId: number): Promise<number[]> {
  const members = await db.selectFrom('chatMember').select('userId').where('chatId', '=', chatId).execute();
  return members.map(({ userId }) => userId);
}

export async function storeMessage(
  work: Work,
  values: Pick<Message, 'chatId' | 'senderId' | 'message' | 'clientKey' | 'createdAt'>,
): Promise<StoredMessage> {
  const { app, db, afterCommit } = work;
  const [id = 0] = await insertSealed(work, 'chatMessage', [{ ...values, clientKey: values.clientKey ?? null }]);
  await db
    .updateTable('chatMember')
    .set({ usedAt: values.createdAt, mayHaveUnread: sql<boolean>`"mayHaveUnread" or "userId" != ${values.senderId}` })
    .where('chatId', '=', values.chatId)
    .execute();
  afterCommit(() => app.bus.publish('chatMessage', { id }));
  return opened(app, await messagesIn(db).where('chatMessage.id', '=', id).executeTakeFirstOrThrow());
}
