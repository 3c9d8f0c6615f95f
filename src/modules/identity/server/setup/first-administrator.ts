import { ROLE } from 'haven-console/roles';
import { acceptInput, insertOne, write, type Actor, type App, type Reader } from 'haven-console/server';
import { askFeatures } from '../hooks';
import { administrators } from '../profiles/administrators';
import { hashPassword } from '../session/passwords';

export async function hasAdministrator(reader: Pick<Reader, 'app' | 'db'>): Promise<boolean> {
  return Boolean(await administrators(reader).limit(1).executeTakeFirst());
}

interface Person {
  firstName: string;
  lastName: string;
  email: string;
  /** Derived, as it travels. */
  password: string;
}

/** False if somebody else was first. */
export async function createFirstAdministrator(
  app: App,
  actor: Actor,
  { firstName, lastName, email, password }: Person,
): Promise<boolean> {
  const values = await acceptInput(actor, app.entity('user'), { firstName, lastName, email }, { call: 'create' });
  const passwordHash = await hashPassword(password);
  return write({ app, actor }, async (work) => {
    await work.guard('administrators');
    if (await hasAdministrator(work)) return false;
    const { id } = await insertOne(work, 'user', { ...values, roleId: ROLE.admin, active: true, passwordHash });
    // The server's own actor comes from ADMIN_PASSWORD, not from the printed link.
    if (!actor.unlimited) await askFeatures(app, (hooks) => hooks.letInByOperator?.(work, id));
    return true;
  });
}
