import { forbidden, joinTable, type Reader, type Stored } from 'haven-console/server';
import { sql, type Expression, type SqlBool } from 'kysely';
import { clientIdOf } from './accounts';

type Assignable = 'software' | 'submodule';

/** An expiry date holds through the end of that day, UTC. */
export const hasExpired = (date: string | null): boolean =>
  date !== null && date < new Date().toISOString().slice(0, 10);

/** Keeps an account whose scope is its client to the rows whose `column` names something assigned to that client. */
export const assignedOnly =
  (kind: Assignable, table: string, column: string) =>
  ({ actor }: Reader): Expression<SqlBool> | undefined =>
    actor.scope === 'client'
      ? sql<SqlBool>`${sql.id(table, column)} in (select "targetId" from ${sql.id(joinTable('client', `${kind}Ids`))} where "ownerId" = ${clientIdOf(actor)})`
      : undefined;

async function demandAssigned({ db, actor }: Reader, kind: Assignable, id: number): Promise<void> {
  const link = await db
    .selectFrom(`client__${kind}Ids`)
    .select('id')
    .where('ownerId', '=', clientIdOf(actor))
    .where('targetId', '=', id)
    .executeTakeFirst();
  if (!link) throw kind === 'software' ? forbidden('SOFTWARE_NOT_ASSIGNED') : forbidden('SUBMODULE_NOT_ASSIGNED');
}

/** The software, if the machine's client may use it. One that does not exist is refused like another client's. */
export async function usableSoftware(machine: Reader, id: number): Promise<Stored<'software'>> {
  await demandAssigned(machine, 'software', id);
  const software = await machine.db.selectFrom('software').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (hasExpired(software.expiryDate)) throw forbidden('SOFTWARE_EXPIRED');
  return software;
}

export async function demandUsableSubmodule(machine: Reader, id: number): Promise<void> {
  await demandAssigned(machine, 'submodule', id);
  const { softwareId } = await machine.db
    .selectFrom('submodule')
    .select('softwareId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await usableSoftware(machine, softwareId);
}
