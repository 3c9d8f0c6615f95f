import type { FastifyRequest } from 'fastify';
import { sortKey } from '../../../contract/folding';
import { roleOf } from '../../../contract/roles';
import type { components } from '../../../generated/api';
import { actorOfAccount } from '../../access/accounts';
import { CONSOLE_TOKEN, signToken } from '../../access/tokens';
import type { App } from '../../core/app';
import { write } from '../../core/work';
import { located } from '../../http/caller';
import type { Db, Stored } from '../../store/database';

const LOGIN_HOURS = 12;

export const findAccount = (db: Db, email: string): Promise<Stored<'user'> | undefined> =>
  db.selectFrom('user').selectAll().where('email__key', '=', sortKey(email)).executeTakeFirst();

/** Opens a login for an account that has proved itself. */
export async function openLogin(
  app: App,
  request: FastifyRequest,
  user: Stored<'user'>,
): Promise<components['schemas']['Credential']> {
  const actor = located(app, request, await actorOfAccount(app.store.db, user));
  const now = new Date().toISOString();
  const expiresAt = new Date(Date.now() + LOGIN_HOURS * 3600 * 1000);
  const login = await write({ app, actor }, async (work) => {
    work.record({
      action: 'login',
      category: 'access',
      description: 'Signed in',
      objectType: 'user',
      objectId: user.id,
    });
    const userAgent = request.headers['user-agent']?.slice(0, 255);
    const row = {
      userId: user.id,
      ipaddress: actor.ip,
      userAgent,
      createdAt: now,
      lastActiveAt: now,
      expiresAt: expiresAt.toISOString(),
    };
    return work.db.insertInto('login').values(row).returning('id').executeTakeFirstOrThrow();
  });
  const role = roleOf(user.roleId);
  const state = { challenged: false, defaultAuthMethod: null };
  const factors = { defaultAuth: null, activeAuth: { otp: false, sms: false, u2f: false }, deviceList: [] };
  const claims = { sub: String(user.id), sid: login.id, email: user.email, role, ...state, ...factors };
  return { token: await signToken(app, CONSOLE_TOKEN, claims, expiresAt), userData: { ...user, role }, ...state };
}
