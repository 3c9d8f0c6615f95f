/** The dashboard's figures. Each takes in only what the caller may read, which may be nothing. */
import { allows, countRows, readable, type Reader, type Schemas } from 'haven-console/server';
import type { Expression } from 'kysely';

type Totals = Schemas['SoftwareTotals'];

const NONE: Totals = { rows: [], count: 0 };

const mayRead = ({ app, actor }: Reader, name: string): boolean => allows(actor, `${app.entity(name).module}.read`);

const readableIds = (reader: Reader, name: string): Expression<number> =>
  readable(reader, reader.app.entity(name)).select('id') as unknown as Expression<number>;

export const countOf = async (reader: Reader, name: string): Promise<number> =>
  mayRead(reader, name) ? countRows(readable(reader, reader.app.entity(name))) : 0;

export async function clientsBySoftware(reader: Reader): Promise<Totals> {
  if (!mayRead(reader, 'software') || !mayRead(reader, 'client')) return NONE;
  const rows = await reader.db
    .selectFrom('client__softwareIds as link')
    .innerJoin('software as assigned', 'assigned.id', 'link.targetId')
    .select(({ fn }) => ['assigned.id', 'assigned.name', fn.countAll<number>().as('total')])
    .where('link.targetId', 'in', readableIds(reader, 'software'))
    .where('link.ownerId', 'in', readableIds(reader, 'client'))
    .groupBy(['assigned.id', 'assigned.name'])
    .orderBy('total', 'desc')
    .orderBy('assigned.id')
    .execute();
  return { rows, count: rows.length };
}

/** The counts take in every client, so an account that is kept to one client gets none. */
export async function downloadsBySoftware(reader: Reader): Promise<Totals> {
  if (!mayRead(reader, 'software') || reader.actor.scope === 'client') return NONE;
  const rows = await reader.db
    .selectFrom('downloadCount')
    .innerJoin('software', 'software.id', 'softwareId')
    .select(['software.id', 'name', 'requests as total'])
    .orderBy('total', 'desc')
    .orderBy('software.id')
    .execute();
  return { rows, count: rows.length };
}
