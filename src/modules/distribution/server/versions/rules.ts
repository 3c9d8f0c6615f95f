/** One write at a time changes a parent's versions, and these rules look at the rows as written, so they hold for races and for batches. */
import {
  conflict,
  invalid,
  rulesFor,
  updateOne,
  type Reader,
  type Records,
  type Rules,
  type Work,
} from 'haven-console/server';
import { versionOrder } from '../../contract/version-order';
import { clientIdOf } from '../clients/accounts';
import { assignedOnly } from '../clients/assigned';
import { countDownload } from './delivery';
import { FAMILIES, parentIdOf, type Family, type Version } from './families';
import { mendLine, settleLatest, siblingsOf, type Sibling } from './lines';
import { checkPlatformAssigned, platformIdOf, platformsNamed, type NamedPlatform } from './platforms';
import { versionWording } from './wording';

/** Numbers rise in the order of publishing, so a corrected one stays between its neighbours. */
function checkNumber(row: Version, siblings: Sibling[], { inOrder }: { inOrder: boolean }): void {
  const param = 'versionNumber';
  if (siblings.some((other) => other.versionOrder === row.versionOrder))
    throw conflict({ msg: 'VERSION_ALREADY_EXISTS', param });
  if (inOrder && siblings.some((other) => other.id < row.id !== String(other.versionOrder) < String(row.versionOrder)))
    throw invalid({ msg: 'NUMERIC_VERSION_NUMBER', param });
}

async function settleLine(
  work: Work,
  family: Family,
  row: Version,
  previous?: Version,
  isRestored = false,
): Promise<void> {
  const siblings = await siblingsOf(work.db, family, row);
  if (previous && row.platformId !== previous.platformId) {
    await checkPlatformAssigned(work.db, row);
    checkNumber(row, siblings, { inOrder: false });
    await mendLine(work, family, previous);
    return mendLine(work, family, row);
  }
  // Versions leave the trash oldest first. The first holds the mark until the one that had it is back.
  if (isRestored && siblings.length === 0) return void (await updateOne(work, family, row.id, { isLatest: true }));
  if (!previous && !isRestored) await checkPlatformAssigned(work.db, row);
  if (row.versionOrder !== previous?.versionOrder) checkNumber(row, siblings, { inOrder: !isRestored });
  if (row.isLatest !== previous?.isLatest)
    await settleLatest(work, family, row, siblings, { isNew: !previous, isRestored });
  if (previous && row.isWithdrawn !== previous.isWithdrawn) await mendLine(work, family, row);
}

async function lastInstalls({ db, actor }: Reader, family: Family, ids: number[]): Promise<Map<unknown, string>> {
  const column = FAMILIES[family].installedAs;
  let query = db.selectFrom('installation').where(column, 'in', ids);
  if (actor.scope === 'client') query = query.where('clientId', '=', clientIdOf(actor));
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
      await work.guard(`${family} lines`, parentIdOf({ ...previous, ...values }));
      if (values.versionNumber) values.versionOrder = versionOrder(values.versionNumber);
      const named = values as NamedPlatform;
      if (!named.platform || (previous ? values.platformId !== undefined : values.platformId)) return;
      const isKept = (await platformsNamed(work.db, named)).some(({ id }) => id === previous?.platformId);
      if (!isKept) values.platformId = await platformIdOf(work, named);
    },

    async afterWrite({ work, row, previous, values }) {
      await settleLine(work, family, row, previous, !previous && values.id !== undefined);
      // The mark may have moved, and the caller is answered with this row.
      const mark = work.db
        .selectFrom(family)
        .select(['isLatest', 'supersededAt', 'updatedAt'])
        .where('id', '=', row.id);
      Object.assign(row, await mark.executeTakeFirst());
    },

    async beforeDelete({ work, row, cascaded }) {
      if (cascaded) return;
      await work.guard(`${family} lines`, parentIdOf(row));
      if (!row.isLatest) return;
      const endsItsLine = row.isWithdrawn && (await siblingsOf(work.db, family, row)).length === 0;
      if (!endsItsLine) throw conflict('LATEST_VERSION_CANNOT_BE_DELETED');
    },

    describe: ({ work, row, previous }) => versionWording(work, family, row, previous),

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
