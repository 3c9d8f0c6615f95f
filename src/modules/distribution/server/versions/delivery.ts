/** Builds on their way to a client's machines: finding the latest and downloading it. */
import type { FastifyReply } from 'fastify';
import {
  everyRow,
  fetchRows,
  fileIn,
  findRow,
  invalid,
  notFound,
  reachedRow,
  sendFile,
  startsDownload,
  write,
  type Call,
  type Handler,
  type Reader,
} from 'haven-console/server';
import { demandUsableSubmodule, usableSoftware } from '../clients/assigned';
import { isMachine } from '../clients/machine';
import { FAMILIES, parentIdOf, softwareIdOf, type Family, type Version } from './families';
import { isDeliverable, lineOf, standInFor } from './lines';
import { platformsNamed } from './platforms';

const demandUsable = (machine: Reader, family: Family, parentId: number): Promise<unknown> =>
  family === 'version' ? usableSoftware(machine, parentId) : demandUsableSubmodule(machine, parentId);

export async function versionFor(caller: Reader, family: Family, id: number): Promise<Version> {
  if (!isMachine(caller.actor)) return reachedRow(caller, family, id);
  const entity = caller.app.entity(family);
  const version = (await findRow(caller, entity, id, everyRow(caller.db, entity))) as unknown as Version;
  await demandUsable(caller, family, parentIdOf(version));
  return version;
}

/** The family whose id was given, and that id. */
export function eitherOf(
  param: string,
  ofSoftware: number | undefined,
  ofSubmodule: number | undefined,
): [Family, number] {
  if (ofSubmodule !== undefined) return ['submoduleVersion', ofSubmodule];
  if (ofSoftware === undefined) throw invalid({ msg: 'ID_NOT_PROVIDED', param });
  return ['version', ofSoftware];
}

/** What each line offers, if it has anything to download. */
async function offeredVersions({ app, db }: Reader, family: Family, parentId: number): Promise<Version[]> {
  const entity = app.entity(family);
  const marked = everyRow(db, entity).where(FAMILIES[family].parentField, '=', parentId).where('isLatest', '=', true);
  const offered: Version[] = [];
  for (const latest of (await fetchRows({ app, db }, entity, marked)) as unknown as Version[]) {
    const version = isDeliverable(latest) ? latest : standInFor(latest, await lineOf(db, family, latest));
    if (version) offered.push(version);
  }
  return offered;
}

/** A build for the machine's own platform goes before one for any. */
export const latestVersion: Handler<'latestVersion'> = async (call) => {
  const { db, query, actor } = call;
  const [family, parentId] = eitherOf('softwareId', query.softwareId, query.submoduleId);
  await demandUsable(call, family, parentId);
  const latest = await offeredVersions(call, family, parentId);
  const platforms = await platformsNamed(db, query);
  const platformOf = ({ platformId }: Version) => platforms.find(({ id }) => id === platformId);
  const fitting = latest.filter(platformOf);
  const forAny = latest.find(({ platformId }) => platformId === null);
  const version = !query.platform && forAny ? forAny : (fitting[0] ?? forAny);
  if (!version) throw notFound('NO_VERSION_PUBLISHED');
  if (version !== forAny && fitting.length > 1) throw invalid({ msg: 'AMBIGUOUS_PLATFORM', param: 'platform' });
  const [file, platform] = [fileIn(version.buildFile), platformOf(version)];
  return {
    ...version,
    platform: platform?.name ?? null,
    architecture: platform?.architecture ?? null,
    build: file ? { ...file, url: `${actor.origin}${call.app.entity(family).path}/download/${version.id}` } : null,
  };
};

export function countDownload(caller: Reader, version: Version): Promise<void> {
  return write(caller, async ({ db }) => {
    const softwareId = await softwareIdOf(db, version);
    await db
      .insertInto('downloadCount')
      .columns(['softwareId', 'requests'])
      // Selected, so that a software deleted meanwhile adds no row.
      .expression(
        db
          .selectFrom('software')
          .select(({ lit }) => ['id', lit(1).as('requests')])
          .where('id', '=', softwareId ?? 0),
      )
      .onConflict((clash) =>
        clash.column('softwareId').doUpdateSet((eb) => ({ requests: eb('downloadCount.requests', '+', 1) })),
      )
      .execute();
  });
}

export async function download(call: Call<{ id: number }, unknown>, family: Family): Promise<FastifyReply> {
  const version = await versionFor(call, family, call.params.id);
  if (version.isWithdrawn && isMachine(call.actor)) throw notFound('VERSION_WITHDRAWN');
  const file = fileIn(version.buildFile);
  if (!file) throw notFound('NO_BUILD_FILE');
  if (startsDownload(call.request)) await countDownload(call, version);
  call.reply.header('repr-digest', `sha-256=:${Buffer.from(file.sha256, 'hex').toString('base64')}:`);
  return sendFile(call, file);
}
