import { randomBytes } from 'node:crypto';
import {
  allows,
  conflict,
  demand,
  held,
  nameOfRow,
  rulesFor,
  type Db,
  type Reader,
  type Records,
} from 'haven-console/server';
import { sql, type SqlBool } from 'kysely';
import { hasExpired } from '../../distribution/server';
import { checkAttributes } from './attributes';
import { inheritedTerms } from './inheritance';
import { keepDeleted } from './restore';

/** A license's record carries this many of its instances. */
const SHOWN_INSTANCES = 100;

const STATUS_VERBS = { active: 'Activated', released: 'Released', revoked: 'Revoked' };

const newSerial = (): string =>
  randomBytes(8)
    .toString('hex')
    .toUpperCase()
    .replace(/(.{4})(?!$)/g, '$1-');

export async function seatsUsed(db: Db, licenseIds: number[]): Promise<(licenseId: number) => number> {
  const counts = await db
    .selectFrom('licenseInstance')
    .select(({ fn }) => ['licenseId', fn.countAll<number>().as('seats')])
    .where('licenseId', 'in', licenseIds)
    .where('status', '=', 'active')
    .groupBy('licenseId')
    .execute();
  const byLicense = new Map(counts.map(({ licenseId, seats }) => [licenseId, seats]));
  return (licenseId) => byLicense.get(licenseId) ?? 0;
}

async function addInstances({ db }: Reader, records: Records['license'][]): Promise<void> {
  const ranked = db
    .selectFrom('licenseInstance')
    .select(['id', 'licenseId', 'machineId', 'host', 'ipaddress', 'status', 'activationDate'])
    .select(sql<number>`row_number() over (partition by "licenseId" order by "id" desc)`.as('place'))
    .where(
      'licenseId',
      'in',
      records.map(({ id }) => id),
    );
  const instances = await db
    .selectFrom(ranked.as('ranked'))
    .selectAll()
    .where('place', '<=', SHOWN_INSTANCES)
    .orderBy('place')
    .execute();
  const byId = new Map(
    records.map((record) => [
      record.id,
      Object.assign(record, { licenseInstance: [], licenseInstanceIds: [] }) as Records['license'],
    ]),
  );
  for (const instance of instances) {
    byId.get(instance.licenseId)?.licenseInstance?.push(instance);
    byId.get(instance.licenseId)?.licenseInstanceIds?.push(instance.id);
  }
}

export const templateRules = rulesFor('licenseTemplate', {
  beforeWrite: ({ values }) => checkAttributes(values.attributes),
});

export const licenseRules = rulesFor('license', {
  async beforeWrite({ work: { db }, values, previous }) {
    // Only a license that is restored comes with its serial, and it keeps its terms.
    if (!values.serial) Object.assign(values, await inheritedTerms(db, values, previous));
    checkAttributes(values.attributes);
    if (!previous) values.serial ??= newSerial();
    else if (values.instanceLimit) {
      const seats = (await seatsUsed(db, [previous.id]))(previous.id);
      if (seats > values.instanceLimit)
        throw conflict({ msg: 'LIMIT_BELOW_SEATS', param: 'instanceLimit', args: { seats } });
    }
  },

  beforeDelete: ({ work, row }) => keepDeleted(work, row),

  async describe({ work, row }) {
    const software = await nameOfRow(work, 'software', row.softwareId);
    return { name: `${row.serial} of ${software} for ${await nameOfRow(work, 'client', row.clientId)}` };
  },

  async present({ reader, records }) {
    if (records.length === 0) return;
    const seatsOf = await seatsUsed(
      reader.db,
      records.map(({ id }) => id),
    );
    for (const record of records) {
      record.seatsUsed = seatsOf(record.id);
      record.activationStatus = hasExpired(record.expiryDate)
        ? 'expired'
        : record.seatsUsed > 0
          ? 'active'
          : 'inactive';
    }
    if (allows(reader.actor, 'license.instance')) await addInstances(reader, records);
  },
});

export const instanceRules = rulesFor('licenseInstance', {
  restrict: ({ actor }) => (allows(actor, 'license.instance') ? undefined : sql<SqlBool>`false`),

  listParameters(parameters, { actor }) {
    demand(actor, 'license.instance');
    return parameters;
  },

  beforeWrite({ values, previous }) {
    if (values.status === 'active' && previous?.status !== 'active') values.activationDate ??= new Date().toISOString();
  },

  async describe({ work, row, previous }) {
    const hasChanged = previous && row.status !== previous.status;
    return {
      verb: hasChanged ? STATUS_VERBS[row.status] : undefined,
      name: `${row.machineId} of License ${await nameOfRow(work, 'license', row.licenseId)}`,
    };
  },

  /** Every way to a seat passes here, and holds the license's row as a change of its limit does. */
  async afterWrite({ work: { db }, row, previous }) {
    if (row.status !== 'active' || previous?.status === 'active') return;
    const license = await held(
      db,
      db.selectFrom('license').select('instanceLimit').where('id', '=', row.licenseId),
    ).executeTakeFirstOrThrow();
    if ((await seatsUsed(db, [row.licenseId]))(row.licenseId) > license.instanceLimit)
      throw conflict('LICENSE_LIMIT_REACHED');
  },
});
