import { daysFromNow, rulesFor, sendToUsers, SYSTEM, withOperations, write, type App } from 'haven-console/server';
import { readableAccounts } from '../users/readable-accounts';
import { textsOf } from './notify';

export { notify } from './notify';

const SHOWN = 100;
const KEPT_DAYS = 90;

const people = rulesFor('user', {
  /** Notifications about a person go with them, also from screens that are open. */
  async beforeDelete({ work: { app, db, afterCommit }, row }) {
    const told = await db.selectFrom('notification').select('userId').distinct().where('fromId', '=', row.id).execute();
    const userIds = told.map(({ userId }) => userId);
    if (userIds.length > 0) afterCommit(() => sendToUsers(app, userIds, { type: 'UPDATE_NOTIFICATIONS' }));
  },
});

const sweep = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async ({ db }) => {
    await db.deleteFrom('notification').where('createdAt', '<', daysFromNow(-KEPT_DAYS)).execute();
  });

export const notifications = withOperations('notifications', {
  handlers: {
    async ownNotifications(call) {
      const { app, actor, db, query } = call;
      const rows = await db
        .selectFrom('notification')
        .leftJoin('user', 'user.id', 'fromId')
        .selectAll('notification')
        .select(['firstName', 'lastName', 'email'])
        .where('notification.userId', '=', actor.userId)
        .where('kind', 'in', ['', ...textsOf(app).keys()])
        .$if(query.before !== undefined, (own) => own.where('notification.id', '<', query.before as number))
        .orderBy('notification.id', 'desc')
        .limit(SHOWN)
        .execute();
      const known = await readableAccounts(
        call,
        rows.flatMap(({ fromId }) => fromId ?? []),
      );
      return rows.map(({ firstName, lastName, email, ...row }) => ({
        ...row,
        message: (textsOf(app).get(row.kind) ?? '').replace('%{subject}', () => row.subject ?? ''),
        userData: {
          firstName: firstName ?? app.settings.GROUP_NAME,
          lastName: lastName ?? '',
          email: (known.has(row.fromId ?? 0) && email) || '',
        },
      }));
    },

    unreadNotifications: ({ actor, db }) =>
      db
        .selectFrom('notification')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('userId', '=', actor.userId)
        .where('isRead', '=', false)
        .executeTakeFirstOrThrow(),

    readNotifications: (call) =>
      write(call, async ({ app, actor, db, afterCommit }) => {
        const own = db.updateTable('notification').set({ isRead: true }).where('userId', '=', actor.userId);
        const { ids, upToId } = call.body;
        const seen = upToId === undefined ? own : own.where('id', '<=', upToId);
        await (ids ? seen.where('id', 'in', ids) : seen).execute();
        afterCommit(() => sendToUsers(app, [actor.userId as number], { type: 'UPDATE_NOTIFICATIONS' }));
      }),
  },
  rules: [people],
  jobs: [{ name: 'old-notifications', everySeconds: 24 * 3600, run: sweep }],
});
