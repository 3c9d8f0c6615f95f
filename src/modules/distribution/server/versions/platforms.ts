import { createRecords, invalid, sortKey, type Db, type Stored, type Work } from 'haven-console/server';
import { SUPPORTED_PLATFORMS } from '../../contract/platforms';
import { softwareIdOf, type Version } from './families';

export interface NamedPlatform {
  platform?: string | null;
  architecture?: string | null;
}

/** The platforms that fit as much as is named. */
export function platformsNamed(db: Db, { platform, architecture }: NamedPlatform): Promise<Stored<'platform'>[]> {
  let query = db.selectFrom('platform').selectAll();
  if (platform) query = query.where('name__key', '=', sortKey(platform));
  if (architecture) query = query.where('architecture__key', '=', sortKey(architecture));
  return query.execute();
}

/** A build script may name its platform. A supported system is added on first use; anything else may be a typo. */
export async function platformIdOf(work: Work, named: NamedPlatform): Promise<number> {
  if ((await platformsNamed(work.db, named)).length === 0) await work.guard('new platforms');
  const [found, another] = await platformsNamed(work.db, named);
  if (another) throw invalid({ msg: 'AMBIGUOUS_PLATFORM', param: 'architecture' });
  if (found) return found.id;
  const name = SUPPORTED_PLATFORMS.find((supported) => sortKey(supported) === sortKey(named.platform ?? ''));
  if (!name) throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'platform' });
  const values = { name, architecture: named.architecture ?? undefined };
  return (await createRecords(work, work.app.entity('platform'), [values]))[0]?.id as number;
}

/** Once a software has platforms, its builds and those of its submodules are for one of them. */
export async function checkPlatformAssigned(db: Db, version: Version): Promise<void> {
  if (version.platformId === null) return;
  const assigned = await db
    .selectFrom('software__platformIds')
    .select('targetId')
    .where('ownerId', '=', (await softwareIdOf(db, version)) ?? 0)
    .execute();
  if (assigned.length > 0 && !assigned.some(({ targetId }) => targetId === version.platformId))
    throw invalid({ msg: 'PLATFORM_NOT_ASSIGNED', param: 'platformId' });
}
