import type { FastifyRequest } from 'fastify';
import {
  admitCaller,
  ANONYMOUS,
  located,
  unauthenticated,
  type Actor,
  type App,
  type Permissions,
} from 'haven-console/server';
import { rightsOf } from '../../identity/server';
import { hashOf } from './secret';
import { endOf, makerOf, type Token } from './standing';

interface TokenActor extends Actor {
  maker: Actor;
}

const LAST_USE_RESOLUTION_MS = 60_000;

export const isToken = (actor: Actor): actor is TokenActor => 'maker' in actor;

const nameOf = ({ id, name }: Token): string => `${name} (service token #${id})`;

/** Without the rights over tokens, it can neither make one nor make an account or a profile that could. */
const sharedBy = ({ serviceToken: _never, ...given }: Permissions, held: Permissions): Permissions =>
  Object.fromEntries(
    Object.entries(given)
      .map(([module, actions]) => [module, actions.filter((action) => held[module]?.includes(action))] as const)
      .filter(([, actions]) => actions.length > 0),
  );

/** Worked out for each call, so that no change of the maker or the profile leaves a token the wider. */
async function actorOf(app: App, token: Token): Promise<TokenActor | undefined> {
  const { db } = app.store;
  // The client app lets nobody make a token.
  const maker = app.settings.AUDIENCE === 'CLIENTAPP' ? undefined : await makerOf({ app, db }, token.makerId);
  const profile = await db
    .selectFrom('permissionProfile')
    .selectAll()
    .where('id', '=', token.profileId)
    .executeTakeFirst();
  if (!maker || !profile) return undefined;
  const { permissions, scope } = rightsOf(app.catalog, profile);
  const holder = `token-${token.id}`;
  return {
    ...ANONYMOUS,
    permissions: sharedBy(permissions, maker.permissions),
    // Any narrower scope is some person's, and a token is nobody.
    scope: scope === 'all' && maker.scope === 'all' ? 'all' : 'own',
    mustEncrypt: maker.mustEncrypt,
    name: nameOf(token),
    holder,
    maker: { ...maker, holder },
  };
}

/** No call waits for it, and it is no change of the record, so it leaves no event. */
function noteUse(app: App, { id, lastUsedAt }: Token): void {
  if (lastUsedAt && Date.now() - Date.parse(lastUsedAt) < LAST_USE_RESOLUTION_MS) return;
  const used = { lastUsedAt: new Date().toISOString() };
  app.store
    .write(({ db }) => db.updateTable('serviceToken').set(used).where('id', '=', id).execute())
    .catch((err: unknown) => app.log.error({ err }, 'last use of a service token not written'));
}

export async function actorOfSecret(app: App, secret: string, request: FastifyRequest): Promise<Actor> {
  const token = await app.store.db
    .selectFrom('serviceToken')
    .selectAll()
    .where('tokenHash', '=', hashOf(secret))
    .executeTakeFirst();
  if (!token) throw unauthenticated();
  // The event of a refusal says which token it was.
  request.actor = located(app, request, { ...ANONYMOUS, name: nameOf(token) });
  const end = endOf(token);
  if (end === 'revoked') throw unauthenticated('SERVICE_TOKEN_REVOKED');
  if (end === 'expired') throw unauthenticated('SERVICE_TOKEN_EXPIRED');
  const actor = await actorOf(app, token);
  if (!actor) throw unauthenticated('SERVICE_TOKEN_SUSPENDED');
  noteUse(app, token);
  return actor;
}

export async function actorOfTokenId(app: App, id: number): Promise<Actor | undefined> {
  const token = await app.store.db.selectFrom('serviceToken').selectAll().where('id', '=', id).executeTakeFirst();
  return token && !endOf(token) ? actorOf(app, token) : undefined;
}

/** Whatever would refuse the maker at this address, such as their client's whitelist, refuses their token. */
export async function admitAsMaker(app: App, actor: Actor, operationId?: string): Promise<void> {
  if (isToken(actor)) await admitCaller(app, { ...actor.maker, ip: actor.ip }, operationId);
}
