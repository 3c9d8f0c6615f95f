import { allows, isHidden, type Entity, type Reader, type Stored } from 'haven-console/server';
import { actorOfAccount } from '../../identity/server';
import { entityOfEvent } from '../contract/events';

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

/** Whether some of the changes that the webhook wants are dropped. Events of a module that is left out do not count. */
export async function isOwnerCutOff(
  reader: Pick<Reader, 'app' | 'db'>,
  { ownerId, events }: Pick<Stored<'webhook'>, 'ownerId' | 'events'>,
): Promise<boolean> {
  const owner = await ownerReading(reader, ownerId, reader.app.entity('webhook'));
  const entities = (JSON.parse(events) as string[]).flatMap((event) => entityOfEvent(reader.app.catalog, event) ?? []);
  return !owner || entities.some(({ module }) => !allows(owner.actor, `${module}.read`));
}
