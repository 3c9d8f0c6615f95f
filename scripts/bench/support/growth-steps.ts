/** The ways in which the growth benchmark makes an installation larger, each through the server's own write path. */
import { SYSTEM } from '../../../src/engine/server/access/actor';
import { signToken } from '../../../src/engine/server/access/bearer-tokens';
import type { App } from '../../../src/engine/server/core/app';
import { daysFromNow } from '../../../src/engine/server/core/days';
import { write, type Work } from '../../../src/engine/server/core/work';
import { insertMany } from '../../../src/engine/server/resource/typed';
import { chunks } from '../../../src/engine/server/store/database';
import { ROLE } from '../../../src/generated/roles';
import { openChat } from '../../../src/modules/chat/server/chats';
import { storeMessage } from '../../../src/modules/chat/server/messages';
import { queueMail } from '../../../src/modules/identity/server/messages/queue';
import { notify } from '../../../src/modules/identity/server/notifications/notify';
import { sampleUser } from '../../sample/rows';

const ADMIN_ID = 1;
const NOTIFICATIONS = 100;

async function inBatches<T>(app: App, items: T[], add: (work: Work, batch: T[]) => Promise<unknown>): Promise<void> {
  for (const batch of chunks(items, 1000)) await write({ app, actor: SYSTEM }, (work) => add(work, batch));
}

const upTo = (amount: number): number[] => Array.from({ length: amount }, (_, index) => index);

/** The ids of the newest active users. */
async function patients({ store }: App, amount: number): Promise<number[]> {
  const active = store.db.selectFrom('user').select('id').where('roleId', '=', ROLE.user);
  return (await active.orderBy('id', 'desc').limit(amount).execute()).map(({ id }) => id);
}

export const GROWTH_STEPS = {
  /** Whatever their number, the administrator gets one full page of notifications about them. */
  async users(app: App, amount: number): Promise<void> {
    const person = (n: number) => ({ ...sampleUser(n), roleId: ROLE.user, active: true, isBlocked: false });
    await inBatches(app, upTo(amount), (work, batch) => insertMany(work, 'user', batch.map(person)));
    await inBatches(app, await patients(app, NOTIFICATIONS), async (work, ids) => {
      for (const id of ids) await notify(work, ADMIN_ID, { kind: 'userAssigned', fromId: id, link: `/users/${id}` });
    });
  },

  /** Tokens for sockets, each of another user's login. */
  async logins(app: App, amount: number): Promise<string[]> {
    const now = new Date().toISOString();
    const expiresAt = daysFromNow(1);
    const tokens: string[] = [];
    await inBatches(app, await patients(app, amount), async ({ db }, ids) => {
      const rows = ids.map((userId) => ({ userId, createdAt: now, lastActiveAt: now, expiresAt }));
      for (const { id } of await db.insertInto('login').values(rows).returning('id').execute())
        tokens.push(await signToken(app, 'socket', { sid: id }, new Date(expiresAt)));
    });
    return tokens;
  },

  async chats(app: App, amount: number): Promise<void> {
    await inBatches(app, await patients(app, amount), async (work, ids) => {
      for (const senderId of ids) {
        const chatId = await openChat(work, [ADMIN_ID, senderId], null);
        await storeMessage(work, { chatId, senderId, message: 'Hello', createdAt: new Date().toISOString() });
      }
    });
  },

  async firewallRules(app: App, amount: number): Promise<void> {
    const rule = (n: number) => ({ ipaddress: `10.0.${n >> 8}.${n & 255}` });
    await inBatches(app, upTo(amount), (work, batch) => insertMany(work, 'ipFilter', batch.map(rule)));
  },

  /** They wait for tomorrow, as they would behind a relay that is down. */
  async mails(app: App, amount: number): Promise<void> {
    const letter = { subject: 'Welcome', text: 'Your account is ready.' };
    await inBatches(app, upTo(amount), async (work, batch) => {
      for (const n of batch) await queueMail(work, { email: `guest${n}@example.org` }, { en: letter, ru: letter });
      await work.db
        .updateTable('queuedMessage')
        .set({ dueAt: daysFromNow(1) })
        .where('dueAt', '<=', new Date().toISOString())
        .execute();
    });
  },
};
