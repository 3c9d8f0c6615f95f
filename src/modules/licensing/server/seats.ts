import {
  acceptInput,
  forbidden,
  insertOne,
  notFound,
  reachedRow,
  sortKey,
  updateOne,
  write,
  type Handler,
  type Reader,
  type Schemas,
  type Stored,
} from 'haven-console/server';
import { hasExpired, usableSoftware } from '../../distribution/server';
import { attributesIn } from './attributes';
import { seatsUsed } from './rules';

type License = Stored<'license'>;
type Instance = Stored<'licenseInstance'>;

/** Another client's license is out of the machine's scope, and so a 404. */
export async function licenseOfMachine(machine: Reader, id: number): Promise<License> {
  const license = await reachedRow(machine, 'license', id);
  await usableSoftware(machine, license.softwareId);
  return license;
}

async function standingOf(
  machine: Reader,
  { licenseId, machineId }: Schemas['SeatRequest'],
): Promise<[License, Instance | undefined]> {
  const license = await licenseOfMachine(machine, licenseId);
  const alike = await machine.db
    .selectFrom('licenseInstance')
    .selectAll()
    .where('licenseId', '=', licenseId)
    .where('machineId__key', '=', sortKey(machineId))
    .orderBy('id')
    .execute();
  // Stored ids may have come to compare as the same.
  return [license, alike.find((instance) => instance.machineId === machineId) ?? alike[0]];
}

function demandValid(license: License, instance: Instance | undefined): void {
  if (hasExpired(license.expiryDate)) throw forbidden('LICENSE_EXPIRED');
  if (instance?.status === 'revoked') throw forbidden('INSTANCE_REVOKED');
}

async function seatOf({ db }: Reader, license: License, instance: Instance): Promise<Schemas['Seat']> {
  const seats = (await seatsUsed(db, [license.id]))(license.id);
  return { ...license, ...instance, seatsUsed: seats, attributes: attributesIn(license.attributes) };
}

export const activateLicense: Handler<'activateLicense'> = async (call) => {
  const { machineId, host } = call.body;
  const given = await acceptInput(
    call.actor,
    call.app.entity('licenseInstance'),
    { machineId, host },
    { call: 'update' },
  );
  return write(call, async (work) => {
    const [license, known] = await standingOf(work, call.body);
    demandValid(license, known);
    const { id: licenseId, clientId, softwareId } = license;
    const values = { ...given, status: 'active' as const, ipaddress: work.actor.ip };
    const instance = known
      ? await updateOne(work, 'licenseInstance', known.id, values)
      : await insertOne(work, 'licenseInstance', { ...values, licenseId, clientId, softwareId });
    return seatOf(work, license, instance);
  });
};

export const checkLicense: Handler<'checkLicense'> = async (call) => {
  const [license, instance] = await standingOf(call, call.body);
  demandValid(license, instance);
  if (instance?.status !== 'active') throw notFound('INSTANCE_NOT_ACTIVE');
  return seatOf(call, license, instance);
};

/** Safe to repeat, and allowed after expiry. A revoked machine stays revoked. */
export const releaseLicense: Handler<'releaseLicense'> = (call) =>
  write(call, async (work) => {
    const [license, instance] = await standingOf(work, call.body);
    if (!instance) throw notFound('INSTANCE_NOT_ACTIVE');
    const status = instance.status === 'revoked' ? 'revoked' : 'released';
    return seatOf(work, license, await updateOne(work, 'licenseInstance', instance.id, { status }));
  });
