/** A line is the versions of one software or submodule for one platform. Exactly one of them is marked as the latest. */
import { conflict, invalid, untyped, updateOne, type Db, type RowQuery, type Work } from 'haven-console/server';
import { FAMILIES, parentIdOf, type Family, type Version } from './families';

const lineQuery = (db: Db, family: Family, member: Version): RowQuery =>
  untyped(db)
    .selectFrom(family)
    .where(FAMILIES[family].parentField, '=', parentIdOf(member))
    .where('platformId', member.platformId === null ? 'is' : '=', member.platformId);

/** As it is stored now, highest number first. */
export const lineOf = (db: Db, family: Family, member: Version): Promise<Version[]> =>
  lineQuery(db, family, member).selectAll().orderBy('versionOrder', 'desc').$castTo<Version>().execute();

export type Sibling = Pick<Version, 'id' | 'versionOrder' | 'isLatest'>;

export const siblingsOf = (db: Db, family: Family, row: Version): Promise<Sibling[]> =>
  lineQuery(db, family, row)
    .select(['id', 'versionOrder', 'isLatest'])
    .where('id', '!=', row.id)
    .$castTo<Sibling>()
    .execute();

export const isDeliverable = ({ buildFile, isWithdrawn }: Version): boolean => buildFile !== null && !isWithdrawn;

/**
 * What machines get while `latest` has no build or is withdrawn: the version that was the latest before it.
 * Going by that, and not by the number, keeps them off a version that was rolled back or is still held back.
 */
export function standInFor(latest: Version, line: Version[]): Version | undefined {
  return line
    .filter((version) => isDeliverable(version) && String(version.versionOrder) < String(latest.versionOrder))
    .sort((a, b) => (b.supersededAt ?? '').localeCompare(a.supersededAt ?? ''))[0];
}

const mark = (work: Work, family: Family, id: number): Promise<unknown> =>
  updateOne(work, family, id, { isLatest: true });

const unmark = (work: Work, family: Family, id: number): Promise<unknown> =>
  updateOne(work, family, id, { isLatest: false, supersededAt: new Date().toISOString() });

/** Installed machines poll for the latest version, so there is always exactly one. */
export async function settleLatest(
  work: Work,
  family: Family,
  row: Version,
  siblings: Sibling[],
  { isNew, isRestored }: { isNew: boolean; isRestored: boolean },
): Promise<void> {
  const others = siblings.filter(({ isLatest }) => isLatest);
  if (!row.isLatest) {
    if (others.length > 0) return;
    const param = 'isLatest';
    throw isNew
      ? invalid({ msg: 'FIRST_VERSION_MUST_BE_LATEST', param })
      : conflict({ msg: 'LATEST_VERSION_REQUIRED', param });
  }
  if (row.isWithdrawn && others.length > 0) {
    if (!isNew) throw conflict({ msg: 'VERSION_WITHDRAWN', param: 'isLatest' });
    return void (await updateOne(work, family, row.id, { isLatest: false }));
  }
  // An earlier row of the same batch may have taken the mark from this one.
  if (isNew) await mark(work, family, row.id);
  // In a restore, the other only held the mark until this one was back.
  for (const { id } of others)
    await (isRestored ? updateOne(work, family, id, { isLatest: false }) : unmark(work, family, id));
}

/** Leaves one mark in the line that `member` has left, joined or been withdrawn in, on what machines should get. */
export async function mendLine(work: Work, family: Family, member: Version): Promise<void> {
  const line = await lineOf(work.db, family, member);
  const marked = line.filter(({ isLatest }) => isLatest);
  const offered = (versions: Version[]): Version | undefined => versions.find(({ isWithdrawn }) => !isWithdrawn);
  const latest = offered(marked) ?? standInFor(marked[0] ?? member, line) ?? marked[0] ?? offered(line) ?? line[0];
  if (!latest) return;
  if (!latest.isLatest) return void (await mark(work, family, latest.id));
  for (const { id } of marked) if (id !== latest.id) await unmark(work, family, id);
}
