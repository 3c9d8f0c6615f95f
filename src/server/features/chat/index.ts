import { forbidden, invalid, notFound } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { write } from '../../core/work';
import { acceptValue } from '../../resource/input';
import { PlainList } from '../../resource/plain-list';
import { rulesFor } from '../../resource/rules';
import { announceChats, chatsOf, findChat, joinGroup, openChat, removeEmptyGroups, type Chat } from './chats';
import { hasInName, isContact, mayTalkTo } from './contacts';
import { deliverMessage } from './delivery';
import { fillChats } from './demo';
import { memberIdsOf, messagesIn, storeMessage } from './messages';

const CONTACTS_SHOWN = 50;
/** As many as a group can start with: its founder and fifty others. */
const MAX_MEMBERS = 51;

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

const MESSAGES = new PlainList(
  { id: 'integer', message: 'longText', senderId: 'integer', senderName: 'text', createdAt: 'dateTime' },
  'DESC',
);

export const chat = withOperations('chat', {
  handlers: {
    async ownChats(call) {
      const chats = (await chatsOf(call)).map((one) => ({
        ...one,
        memberNames: one.members.map(({ firstName, lastName }) => `${firstName} ${lastName}`).join('\n'),
      }));
      return CHATS.page(call.query, chats);
    },

    async chatContacts(call) {
      const words = call.query.q?.match(/\S+/g) ?? [];
      const contacts = call.db
        .selectFrom('user')
        .select(['id', 'firstName', 'lastName'])
        .where(await isContact(call))
        .where(({ and }) => and(words.map(hasInName)));
      return contacts.orderBy('firstName__key').orderBy('id').limit(CONTACTS_SHOWN).execute();
    },

    startChat: (call) =>
      write(call, async (work) => {
        const ownId = work.actor.userId as number;
        const others = [...new Set(call.body.memberIds)].filter((id) => id !== ownId);
        if (others.length === 0) throw invalid({ msg: 'NOBODY_TO_TALK_TO', param: 'memberIds' });
        if (!(await mayTalkTo(work, others))) throw notFound({ msg: 'NOT_A_CONTACT', param: 'memberIds' });
        const title = acceptValue({ name: 'title', kind: 'text' }, call.body.title) as string | null;
        const id = await openChat(work, [ownId, ...others], title);
        return (await chatsOf(work)).find((started) => started.id === id) as Chat;
      }),

    async chatMessages(call) {
      const { before, ...parameters } = call.query;
      const { id, joinedAfterId } = await findChat(call, call.params.id);
      const all = messagesIn(call.db).where('chatId', '=', id).where('chatMessage.id', '>', joinedAfterId);
      const matches = before === undefined ? all : all.where('chatMessage.id', '<', before);
      return MESSAGES.read(parameters, matches, 'chatMessage.id');
    },

    sendChatMessage: (call) =>
      write(call, async (work) => {
        const { id: chatId, firstUserId, secondUserId } = await findChat(work, call.params.id);
        const [senderId, { clientKey }] = [work.actor.userId as number, call.body];
        const message = acceptValue({ name: 'message', kind: 'longText', required: true }, call.body.message) as string;
        const sent = messagesIn(work.db).where('chatId', '=', chatId).where('senderId', '=', senderId);
        const earlier = clientKey && (await sent.where('clientKey', '=', clientKey).executeTakeFirst());
        if (earlier) return earlier;
        // A conversation of two outlives the assignment behind it, but only to be read.
        const other = firstUserId === senderId ? secondUserId : firstUserId;
        if (other && !(await mayTalkTo(work, [other]))) throw forbidden('NOT_A_CONTACT');
        return storeMessage(work, { chatId, senderId, message, clientKey, createdAt: new Date().toISOString() });
      }),

    markChatRead: (call) =>
      write(call, async (work) => {
        const { id } = await findChat(work, call.params.id);
        const { messageId } = call.body;
        const inChat = work.db.selectFrom('chatMessage').select('id').where('chatId', '=', id);
        if (!(await inChat.where('id', '=', messageId).executeTakeFirst())) throw notFound();
        await work.db
          .updateTable('chatMember')
          .set({ lastReadId: messageId })
          .where('chatId', '=', id)
          .where('userId', '=', work.actor.userId)
          .where('lastReadId', '<', messageId)
          .execute();
        announceChats(work, [work.actor.userId as number]);
      }),

    addChatMembers: (call) =>
      write(call, async (work) => {
        const { id, firstUserId } = await findChat(work, call.params.id);
        if (firstUserId) throw invalid('NOT_A_GROUP');
        const present = await memberIdsOf(work.db, id);
        const added = [...new Set(call.body.memberIds)].filter((userId) => !present.includes(userId));
        if (added.length === 0) return;
        if (!(await mayTalkTo(work, added))) throw notFound({ msg: 'NOT_A_CONTACT', param: 'memberIds' });
        if (present.length + added.length > MAX_MEMBERS)
          throw invalid({ msg: 'GROUP_IS_FULL', param: 'memberIds', args: { max: MAX_MEMBERS } });
        await joinGroup(work, id, added);
        announceChats(work, [...present, ...added]);
      }),

    leaveChat: (call) =>
      write(call, async (work) => {
        const { id, firstUserId } = await findChat(work, call.params.id);
        if (firstUserId) throw invalid('NOT_A_GROUP');
        announceChats(work, await memberIdsOf(work.db, id));
        await work.db
          .deleteFrom('chatMember')
          .where('chatId', '=', id)
          .where('userId', '=', work.actor.userId)
          .execute();
        await removeEmptyGroups(work);
      }),
  },
  rules: [rulesFor('user', { afterDelete: ({ work }) => removeEmptyGroups(work) })],
  start: async (app) => void app.bus.subscribe('chatMessage', ({ id }) => deliverMessage(app, id)),
  demo: { order: 35, fill: fillChats },
});
