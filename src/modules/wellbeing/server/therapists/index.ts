import {
  allows,
  countRows,
  findRow,
  listRows,
  narrowedTo,
  parseListQuery,
  readable,
  withOperations,
  type Call,
  type Stored,
} from 'haven-console/server';
import { STATUS_FILTERS } from '../../../identity/contract';
import { assignment } from './assignment';
import { addDemoCaseloads } from './demo';
import { invitations } from './invitations';

/** The therapist that the query names, if the caller reaches them, or else the caller. */
const therapistOf = async (call: Call<unknown, { therapistId?: number }>): Promise<number> =>
  (await findRow(call, call.app.entity('user'), call.query.therapistId ?? (call.actor.userId as number))).id;

export const therapists = withOperations('therapists', {
  handlers: {
    async therapistUsers(call) {
      const therapistId = await therapistOf(call);
      const { rows, count } = await listRows(
        call,
        call.app.entity('user'),
        parseListQuery(call.app.entity('user'), narrowedTo(call.query, { therapistId })),
      );
      const users = rows as unknown as Stored<'user'>[];
      return { count, rows: users.map((user) => ({ id: user.id, userId: user.id, therapistId, userDetail: user })) };
    },

    async therapistCounts(call) {
      const assigned = readable(call, call.app.entity('user')).where('therapistId', '=', await therapistOf(call));
      const inStatus = (status: keyof typeof STATUS_FILTERS): Promise<number> =>
        countRows(assigned.where((eb) => eb.and(STATUS_FILTERS[status])));
      const journal = call.app.entity('journalEntry');
      return {
        users: await countRows(assigned),
        activeUsers: await inStatus('active'),
        pendingUsers: await inStatus('pending'),
        blockedUsers: await inStatus('blocked'),
        journalEntries: allows(call.actor, `${journal.module}.read`)
          ? await countRows(readable(call, journal).where('userId', 'in', assigned.select('id')))
          : undefined,
      };
    },

    therapistChatCounts: ({ db, actor }) =>
      db
        .selectFrom('chatMember as member')
        .leftJoin('chatMessage as message', (join) =>
          join.onRef('message.chatId', '=', 'member.chatId').onRef('message.id', '>', 'member.joinedAfterId'),
        )
        .where('member.userId', '=', actor.userId)
        .select(({ fn }) => [
          fn.count<number>('member.chatId').distinct().as('chats'),
          fn.count<number>('message.id').as('messages'),
          fn
            .count<number>('message.id')
            .filterWhereRef('message.id', '>', 'member.lastReadId')
            .filterWhereRef('message.senderId', '!=', 'member.userId')
            .as('unreadMessages'),
        ])
        .executeTakeFirstOrThrow(),
  },
  rules: [assignment],
  accounts: invitations,
  notifications: { userAssigned: 'Has been assigned to you', therapistAssigned: 'Is now your therapist' },
  demo: { order: 1, fill: addDemoCaseloads },
});
