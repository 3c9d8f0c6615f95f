import { ROLE } from 'haven-console/roles';
import { closeSockets, conflict, connectionsOf, type Actor, type App, type Db, type Work } from 'haven-console/server';
import { clientIdOf } from '../clients/accounts';
import { assertAllowedAddress, isAllowedAddress } from './addresses';

/** The client whose whitelist binds this actor. Its patients and therapists call from anywhere, and are not bound. */
function bindingClient(actor: Actor): number | null {
  const { holder, roleId, scope } = actor;
  return holder && (roleId === ROLE.client || scope === 'client') ? clientIdOf(actor) : null;
}

async function isShutOut(db: Db, actor: Actor): Promise<boolean> {
  const clientId = bindingClient(actor);
  return clientId !== null && !(await isAllowedAddress(db, clientId, actor.ip));
}

/** Signing out is the one thing left to whoever is refused. */
export async function admitClientAccount(app: App, actor: Actor, operationId?: string): Promise<void> {
  const clientId = bindingClient(actor);
  if (clientId && operationId !== 'logout') await assertAllowedAddress(app.store.db, clientId, actor.ip);
}

/** Runs after a change, which the refusal undoes. */
export async function keepOwnWayIn({ work: { db, actor, guard } }: { work: Work }): Promise<void> {
  const clientId = bindingClient(actor);
  if (clientId !== null) await guard('whitelist', clientId);
  if (await isShutOut(db, actor)) throw conflict({ msg: 'WOULD_SHUT_YOU_OUT', args: { ip: actor.ip ?? '' } });
}

export async function closeShutOutSockets(app: App): Promise<void> {
  const shutOut = new Set<Actor>();
  for (const { opener } of [...connectionsOf(app)]) if (await isShutOut(app.store.db, opener)) shutOut.add(opener);
  closeSockets(app, (opener) => shutOut.has(opener));
}
