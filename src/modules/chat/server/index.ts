import {
  acceptValue,
  forbidden,
  invalid,
  nameHolds,
  notFound,
  PlainList,
  withOperations,
  wordsOf,
  write,
} from 'haven-console/server';
import { readableAccounts } from '../../identity/server';
import { announceChats, findChat, joinGroup, markRead, openChat, removeEmptyGroups, removeGroupsOfOne } from './chats';
import { demandContacts, isContact, mayWriteIn } from './contacts';
import { deliverMessage } from './delivery';
import { fillChats } from './demo';
import { chatOf, chatsOf, placeOlderChats, unreadOf } from './list';
import { memberIdsOf, messagesIn, opened, shownTo, storeMessage, type Message } from './messages';
import { announceToAll, people } from './people';
import { chatsPart } from './personal-data';
import { oldMessages } from './retention';

const CONTACTS_SHOWN = 50;
/** As many as a group can start with: its founder and fifty others. */
const MAX_MEMBERS = 51;

const MESSAGES = new PlainList(
  { id: 'integer', message: 'longText', senderId: 'integer', senderName: 'text', createdAt: 'dateTime' },
  'DESC',
);

const chat = withOperations('chat', {
  handlers: {
    ownChats: (call) => chatsOf(call, call.query),

    async ownChat(call) {
      const found = await findChat(call, call.params.id);
      return { ...(await chatOf(call, found.id)), mayWrite: await mayWriteIn(call, found) };
    },

    unreadChatMessages: unreadOf,

    async chatContacts(call) {
      // Names alone are searched: a contact's other fields may be beyond the actor's reach.
      const inName = wordsOf(call.query.q ?? '').map((word) => nameHolds(call.app.entity('user'), word));
      const contacts = call.db
        .selectFrom('user')
        .select(['id', 'firstName', 'lastName', 'email'])
        .where(await isContact(call))
        .where(({ and }) => and(inName));
      const found = await contacts.orderBy('firstName__key').orderBy('id').limit(CONTACTS_SHOWN).execute();
      const known = await readableAccounts(
        call,
        found.map(({ id }) => id),
      );
      return found.map(({ email, ...person }) => (known.has(person.id) ? { ...person, email } : person));
    },

    startChat: (call) =>
      write(call, async (work) => {
        const ownId = work.actor.userId as number;
        const others = [...new Set(call.body.memberIds)].filter((id) => id !== ownId);
        if (others.length === 0) throw invalid({ msg: 'NOBODY_TO_TALK_TO', param: 'memberIds' });
        await demandContacts(work, others);
        const title = acceptValue({ name: 'title', kind: 'text' }, call.body.title) as string | null;
        return chatOf(work, await openChat(work, [ownId, ...others], title));
      }),

    async chatMessages(call) {
      const { before, ...parameters } = call.query;
      const { id, joinedAfterId } = await findChat(call, call.params.id);
      const all = messagesIn(call.db).where('chatId', '=', id).where('chatMessage.id', '>', joinedAfterId);
      const matches = before === undefined ? all : all.where('chatMessage.id', '<', before);
      const { rows, count } = await MESSAGES.read(
        parameters,
        matches,
        'chatMessage.id',
        call.app.seals.of('chatMessage'),
      );
      return { rows: await shownTo(call, rows), count };
    },

    sendChatMessage: (call) =>
      write(call, async (work) => {
        const found = await findChat(work, call.params.id);
        const chatId = found.id;
        const senderId = work.actor.userId as number;
        const { clientKey } = call.body;
        const message = acceptValue({ name: 'message', kind: 'longText', required: true }, call.body.message) as string;
        const sent = messagesIn(work.db).where('chatId', '=', chatId).where('senderId', '=', senderId);
        const earlier = clientKey && (await sent.where('clientKey', '=', clientKey).executeTakeFirst());
        if (!earlier && !(await mayWriteIn(work, found))) throw forbidden('NOT_A_CONTACT');
        const createdAt = new Date().toISOString();
        const stored = earlier
          ? opened(work.app, earlier)
          : await storeMessage(work, { chatId, senderId, message, clientKey, createdAt });
        return (await shownTo(work, [stored]))[0] as Message;
      }),

    markChatRead: (call) =>
      write(call, async (work) => {
        const { id } = await findChat(work, call.params.id);
        const { messageId } = call.body;
        const inChat = work.db.selectFrom('chatMessage').select('id').where('chatId', '=', id);
        if (!(await inChat.where('id', '=', messageId).executeTakeFirst())) throw notFound();
        await markRead(work, id, messageId);
        announceChats(work, [work.actor.userId as number], id);
      }),

    addChatMembers: (call) =>
      write(call, async (work) => {
        const { id, firstUserId } = await findChat(work, call.params.id);
        if (firstUserId) throw invalid('NOT_A_GROUP');
        const present = await memberIdsOf(work.db, id);
        const added = [...new Set(call.body.memberIds)].filter((userId) => !present.includes(userId));
        if (added.length === 0) return;
        await demandContacts(work, added);
        if (present.length + added.length > MAX_MEMBERS)
          throw invalid({ msg: 'GROUP_IS_FULL', param: 'memberIds', args: { max: MAX_MEMBERS } });
        await joinGroup(work, id, added);
        announceChats(work, [...present, ...added], id);
      }),

    leaveChat: (call) =>
      write(call, async (work) => {
        const { id, firstUserId } = await findChat(work, call.params.id);
        if (firstUserId) throw invalid('NOT_A_GROUP');
        announceChats(work, await memberIdsOf(work.db, id), id);
        await removeGroupsOfOne(work, work.actor.userId as number, id);
        await work.db
          .deleteFrom('chatMember')
          .where('chatId', '=', id)
          .where('userId', '=', work.actor.userId)
          .execute();
      }),
  },
  rules: [people],
  personalData: [chatsPart],
  retention: [oldMessages],
  async prepare(app) {
    await placeOlderChats(app);
    await removeEmptyGroups(app);
  },
  async start(app) {
    app.bus.subscribe('chatMessage', ({ id }) => deliverMessage(app, id));
    app.bus.subscribe('reachChanged', ({ entities }) => entities.includes('user') && announceToAll(app));
  },
  demo: { order: 35, fill: fillChats },
});

export default { chat };
