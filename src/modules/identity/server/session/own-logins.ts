import Bowser from 'bowser';
import {
  notFound,
  PlainList,
  unauthenticated,
  write,
  type Actor,
  type Handler,
  type Reader,
  type Schemas,
  type Stored,
} from 'haven-console/server';
import { credentialOf } from './credential';
import { accessEvent } from './events';
import { endLogin, endLogins, expiryOf, ownAccount } from './logins';

function described(actor: Actor, login: Stored<'login'>): Schemas['LoginSession'] {
  const { browser, os, platform } = Bowser.parse(login.userAgent || 'unknown');
  return {
    ...login,
    browser: browser.name ? `${browser.name} ${browser.version?.split('.')[0] ?? ''}`.trim() : null,
    deviceType: platform.type ?? null,
    osType: os.name ?? null,
    lastActive: login.lastActiveAt,
    isCurrent: login.id === actor.loginId,
  };
}

async function currentLogin({ db, actor }: Reader): Promise<Stored<'login'>> {
  const login = await db.selectFrom('login').selectAll().where('id', '=', actor.loginId).executeTakeFirst();
  if (!login) throw unauthenticated();
  return login;
}

const LOGINS = new PlainList(
  {
    id: 'integer',
    browser: 'text',
    deviceType: 'text',
    osType: 'text',
    ipaddress: 'text',
    createdAt: 'dateTime',
    lastActive: 'dateTime',
    isCurrent: 'boolean',
  },
  'DESC',
);

export const listLogins: Handler<'listLogins'> = async ({ db, actor, query }) => {
  const open = await db
    .selectFrom('login')
    .selectAll()
    .where('userId', '=', actor.userId)
    .where('expiresAt', '>', new Date().toISOString())
    .orderBy((login) => login('id', '=', actor.loginId), 'desc')
    .orderBy('lastActiveAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return LOGINS.page(
    query,
    open.map((login) => described(actor, login)),
  );
};

export const readCurrentLogin: Handler<'readCurrentLogin'> = async (call) =>
  described(call.actor, await currentLogin(call));

const endOwn = (reader: Reader, loginId: number, description: string): Promise<void> =>
  write(reader, async (work) => {
    const userId = work.actor.userId as number;
    if (!(await endLogin(work, userId, loginId))) throw notFound();
    work.record(accessEvent('logout', description, userId));
  });

export const logout: Handler<'logout'> = (call) => endOwn(call, call.actor.loginId as number, 'Signed out');

export const endOneLogin: Handler<'endOneLogin'> = (call) =>
  endOwn(call, call.params.id, `Ended login #${call.params.id}`);

export const endOtherLogins: Handler<'endOtherLogins'> = (call) =>
  write(call, async (work) => {
    const userId = work.actor.userId as number;
    await endLogins(work, userId, work.actor.loginId);
    work.record(accessEvent('logout', 'Ended all other logins', userId));
  });

export const renewToken: Handler<'renewToken'> = (call) =>
  write(call, async (work) => {
    const login = await currentLogin(work);
    const renewed = { expiresAt: expiryOf(work.app, login.createdAt), lastActiveAt: new Date().toISOString() };
    if (renewed.expiresAt <= renewed.lastActiveAt) throw unauthenticated();
    await work.db.updateTable('login').set(renewed).where('id', '=', login.id).execute();
    return credentialOf(work, await ownAccount(work), { ...login, ...renewed });
  });
