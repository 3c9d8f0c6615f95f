import { allows, isHidden, type Entity, type Reader } from 'haven-console/server';
import { actorOfAccount } from '../../identity/server';

export const OWNER_MAY_NOT_READ = 'OWNER_MAY_NOT_READ';

/** The webhook's owner with their present rights. Nothing, unless they may still read both webhooks and the entity. */
export async function ownerReading(
  { app, db }: Pick<Reader, 'app' | 'db'>,
  ownerId: number | null,
  entity: Entity | undefined,
): Promise<Reader | undefined> {
  const account = await db
    .selectFrom('user')
    .selectAll()
    .where('id', '=', ownerId ?? 0)
    .executeTakeFirst();
  if (!entity || !account?.active || account.isBlocked || isHidden({ app }, 'user', ownerId)) return undefined;
  const actor = await actorOfAccount({ app, db }, account);
  return allows(actor, 'webhook.read') && allows(actor, `${entity.module}.read`) ? { app, actor, db } : undefined;
}
