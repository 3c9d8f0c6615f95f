import {
  acceptInput,
  insertOne,
  nameOfRow,
  recordOf,
  rulesFor,
  sortKey,
  write,
  type Handler,
  type Records,
  type Stored,
  type Work,
} from 'haven-console/server';
import { clientIdOf } from '../clients/accounts';
import { eitherOf, versionFor } from './delivery';
import { FAMILIES, softwareIdOf } from './families';

type Installation = Stored<'installation'>;
type Place = Pick<Installation, 'clientId' | 'softwareId' | 'submoduleId' | 'machineId' | 'host'>;

/** What the machine last reported of this software or submodule. Without an id, it goes by its host. */
function lastReport({ db }: Work, place: Place): Promise<Installation | undefined> {
  const { clientId, softwareId, submoduleId, machineId, host } = place;
  const reports = db
    .selectFrom('installation')
    .selectAll()
    .where('clientId', '=', clientId)
    .where('softwareId', '=', softwareId)
    .where('submoduleId', submoduleId === null ? 'is' : '=', submoduleId);
  const own = machineId
    ? reports.where('machineId__key', '=', sortKey(machineId))
    : reports.where('machineId', 'is', null).where('host', host === null ? 'is' : '=', host);
  return own.orderBy('id', 'desc').limit(1).executeTakeFirst();
}

/** Safe to repeat. Going back to a version after another one is a new install. */
export const reportInstall: Handler<'reportInstall'> = (call) =>
  write(call, async (work): Promise<Records['installation']> => {
    const { versionId, submoduleVersionId, host, machineId } = call.body;
    const [family, id] = eitherOf('versionId', versionId, submoduleVersionId);
    const version = await versionFor(work, family, id);
    const place: Place = {
      host: null,
      machineId: null,
      ...(await acceptInput(work.actor, work.app.entity('installation'), { host, machineId }, { call: 'update' })),
      clientId: clientIdOf(work.actor) as number,
      softwareId: (await softwareIdOf(work.db, version)) as number,
      submoduleId: version.submoduleId ?? null,
    };
    const { installedAs } = FAMILIES[family];
    await work.guard('installs', `${place.clientId} ${place.softwareId}`);
    const last = await lastReport(work, place);
    const values = { ...place, [installedAs]: id, versionNumber: version.versionNumber };
    return recordOf(
      work,
      'installation',
      last?.[installedAs] === id ? last : await insertOne(work, 'installation', values),
    );
  });

export const installationRules = rulesFor('installation', {
  async describe({ work, row: { versionNumber, softwareId, submoduleId, clientId } }) {
    const installed = await (submoduleId
      ? nameOfRow(work, 'submodule', submoduleId)
      : nameOfRow(work, 'software', softwareId));
    return { name: `of ${installed} ${versionNumber} at ${await nameOfRow(work, 'client', clientId)}` };
  },
});
