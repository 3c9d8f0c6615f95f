import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { daysFromNow } from '../../core/days';
import { withOperations } from '../../core/feature';
import { write } from '../../core/work';
import { rulesFor } from '../../resource/rules';
import { sendToUsers } from '../socket';
import { MESSAGES, notify, type Notice } from './notify';

export { notify } from './notify';

const SHOWN = 100;
const KEPT_DAYS = 90;

const assignments = rulesFor('user', {
  async afterWrite({ work, row: { id, therapistId }, previous }) {
    if (!therapistId || therapistId === previous?.therapistId) return;
    await notify(work, therapistId, { kind: 'userAssigned', fromId: id, link: `/users/${id}` });
    await notify(work, id, { kind: 'therapistAssigned', fromId: therapistId, link: '/chat' });
  },
});

const sweep = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async ({ db }) => {
    await db.deleteFrom('notification').where('createdAt', '<', daysFromNow(-KEPT_DAYS)).execute();
  });

export const notifications = withOperations('notifications', {
  handlers: {
    async ownNotifications({ app, actor, db }) {
      const rows = await db
        .selectFrom('notification')
        .leftJoin('user', 'user.id', 'fromId')
        .selectAll('notification')
        .select(['firstName', 'lastName', 'email'])
        .where('notification.userId', '=', actor.userId)
        .orderBy('notification.id', 'desc')
        .limit(SHOWN)
        .execute();
      return rows.map(({ firstName, lastName, email, ...row }) => ({
        ...row,
        message: MESSAGES[row.kind as Notice['kind']].replace('%{subject}', () => row.subject ?? ''),
        userData: { firstName: firstName ?? app.settings.GROUP_NAME, lastName: lastName ?? '', email: email ?? '' },
      }));
    },

    readNotifications: (call) =>
      write(call, async ({ app, actor, db, afterCommit }) => {
        const own = db.updateTable('notification').set({ isRead: true }).where('userId', '=', actor.userId);
        await (call.body.ids ? own.where('id', 'in', call.body.ids) : own).execute();
        afterCommit(() => sendToUsers(app, [actor.userId as number], { type: 'UPDATE_NOTIFICATIONS' }));
      }),
  },
  rules: [assignments],
  jobs: [{ name: 'old-notifications', everySeconds: 24 * 3600, run: sweep }],
});
