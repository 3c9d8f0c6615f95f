/** Writes run one at a time, and these rules look at the rows as written, so they hold for races and for batches. */
import { entityNamed } from '../../../contract/entities';
import { versionOrder } from '../../../contract/version-order';
import type { Records } from '../../../generated/names';
import { conflict, invalid } from '../../core/failure';
import type { Reader, Work } from '../../core/work';
import { everyRow } from '../../resource/read';
import { rulesFor, type Rules } from '../../resource/rules';
import { updateOne } from '../../resource/typed';
import { assignedOnly } from '../clients/assigned';
import { countDownload } from './delivery';
import { FAMILIES, parentIdOf, type Family, type Version } from './families';
import { checkPlatformAssigned, platformIdOf, type NamedPlatform } from './platforms';

type Sibling = Pick<Version, 'id' | 'versionOrder' | 'isLatest'>;

/** The other versions of the same software or submodule, platform and architecture. */
function siblingsOf({ db }: Work, family: Family, row: Version): Promise<Sibling[]> {
  return everyRow(db, entityNamed(family))
    .select(['id', 'versionOrder', 'isLatest'])
    .where(FAMILIES[family].parentField, '=', parentIdOf(row))
    .where('platformId', row.platformId === null ? 'is' : '=', row.platformId)
    .where('id', '!=', row.id)
    .$castTo<Sibling>()
    .execute();
}

/** Numbers rise in the order of publishing, so a corrected one stays between its neighbours. */
function checkNumber(row: Version, siblings: Sibling[]): void {
  const param = 'versionNumber';
  if (siblings.some((other) => other.versionOrder === row.versionOrder))
    throw conflict({ msg: 'VERSION_ALREADY_EXISTS', param });
  if (siblings.some((other) => other.id < row.id !== String(other.versionOrder) < String(row.versionOrder)))
    throw invalid({ msg: 'NUMERIC_VERSION_NUMBER', param });
}

/** Installed machines poll for the latest version, so there is always exactly one. */
async function settleLatest(
  work: Work,
  family: Family,
  row: Version,
  siblings: Sibling[],
  isNew: boolean,
): Promise<void> {
  const others = siblings.filter(({ isLatest }) => isLatest);
  if (!row.isLatest) {
    if (others.length > 0) return;
    const param = 'isLatest';
    throw isNew
      ? invalid({ msg: 'FIRST_VERSION_MUST_BE_LATEST', param })
      : conflict({ msg: 'LATEST_VERSION_REQUIRED', param });
  }
  // An earlier row of the same batch may have taken the mark from this one.
  if (isNew) await updateOne(work, family, row.id, { isLatest: true });
  for (const { id } of others) await updateOne(work, family, id, { isLatest: false });
}

async function lastInstalls({ db, actor }: Reader, family: Family, ids: number[]): Promise<Map<unknown, string>> {
  const column = FAMILIES[family].installedAs;
  let query = db.selectFrom('installation').where(column, 'in', ids);
  if (actor.scope === 'client') query = query.where('clientId', '=', actor.clientId);
  const rows = await query
    .select(({ fn }) => [column, fn.max('createdAt').as('at')])
    .groupBy(column)
    .execute();
  return new Map(rows.map((row) => [row[column], row.at]));
}

function describe(record: Records[Family], installedAt: string | null): void {
  const { platformDetail, buildFileInfo: file } = record;
  record.platform = platformDetail?.name ?? null;
  record.architecture = platformDetail?.architecture ?? null;
  record.releasePath = record.fileName = file?.name ?? null;
  record.fileSize = file ? Math.ceil(file.size / 10_000) / 100 : null;
  record.installedAt = installedAt;
}

export const versionRules = (family: Family): Rules =>
  rulesFor(family, {
    restrict: assignedOnly(FAMILIES[family].parent, family, FAMILIES[family].parentField),

    async beforeWrite({ work, values, previous }) {
      if (values.versionNumber) values.versionOrder = versionOrder(values.versionNumber);
      if (!previous && !values.platformId && values.platform)
        values.platformId = await platformIdOf(work, values as NamedPlatform);
    },

    async afterWrite({ work, row, previous, values }) {
      const siblings = await siblingsOf(work, family, row);
      const isRestored = !previous && values.id !== undefined;
      // Versions leave the trash oldest first. The first holds the mark until the one that had it is back.
      if (isRestored && siblings.length === 0) return void (await updateOne(work, family, row.id, { isLatest: true }));
      if (!previous && !isRestored) await checkPlatformAssigned(work.db, row);
      if (row.versionOrder !== previous?.versionOrder) checkNumber(row, siblings);
      if (row.isLatest !== previous?.isLatest) await settleLatest(work, family, row, siblings, !previous);
    },

    beforeDelete({ row, cascaded }) {
      if (row.isLatest && !cascaded) throw conflict('LATEST_VERSION_CANNOT_BE_DELETED');
    },

    beforeDownload: ({ reader, row }) => countDownload(reader, row),

    async present({ reader, records }) {
      if (records.length === 0) return;
      const installs = await lastInstalls(
        reader,
        family,
        records.map(({ id }) => id),
      );
      for (const record of records) describe(record, installs.get(record.id) ?? null);
    },
  });
