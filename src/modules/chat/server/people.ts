/** Open chats follow what happens to their members' accounts. */
import { allows, rulesFor, sendToEach, type App, type Work } from 'haven-console/server';
import { announceChats, removeGroupsOfOne } from './chats';

/** What a chat shows of a person, and what decides whether one may write to them. */
const FOLLOWED = [
  'firstName',
  'lastName',
  'therapistId',
  'clientId',
  'roleId',
  'profileId',
  'active',
  'isBlocked',
] as const;

/** Their words may also stand in a group that they have left. */
async function announceToPartners(work: Work, userId: number): Promise<void> {
  const joined = work.db.selectFrom('chatMember').select('chatId').where('userId', '=', userId);
  const writtenIn = work.db.selectFrom('chatMessage').select('chatId').where('senderId', '=', userId);
  const partners = await work.db
    .selectFrom('chatMember')
    .select('userId')
    .distinct()
    .where('chatId', 'in', joined.union(writtenIn))
    .execute();
  if (partners.length > 0)
    announceChats(
      work,
      partners.map((partner) => partner.userId),
    );
}

/** After an erasure that took many writes, nothing says any longer who the partners were. */
export const announceToAll = (app: App): Promise<void> =>
  sendToEach(
    app,
    () => ({ type: 'UPDATE_CHAT_LIST', data: {} }),
    (actor) => allows(actor, 'chat.read'),
  );

export const people = rulesFor('user', {
  async afterWrite({ work, row, previous }) {
    if (previous && FOLLOWED.some((name) => previous[name] !== row[name])) await announceToPartners(work, row.id);
  },
  async beforeDelete({ work, row }) {
    await announceToPartners(work, row.id);
    await removeGroupsOfOne(work, row.id);
  },
});
