import { randomUUID } from 'node:crypto';
import { idsIn, nameOfRow, reachedRow, rulesFor, updateOne, type Work } from 'haven-console/server';
import { assignedOnly } from '../clients/assigned';

async function reassign(work: Work, clientId: number, change: (ids: number[]) => number[]): Promise<void> {
  const { softwareIds } = await reachedRow(work, 'client', clientId);
  await updateOne(work, 'client', clientId, { softwareIds: change(idsIn(softwareIds)) });
}

type Counts = 'downloadCount' | 'deletedDownloadCount';

async function moveCount({ db }: Work, softwareId: number, from: Counts, to: Counts): Promise<void> {
  const count = await db.deleteFrom(from).where('softwareId', '=', softwareId).returning('requests').executeTakeFirst();
  if (count) await db.insertInto(to).values({ softwareId, requests: count.requests }).execute();
}

export const softwareRules = rulesFor('software', {
  restrict: assignedOnly('software', 'software', 'id'),

  beforeWrite({ values, previous }) {
    if (!previous) values.guid ??= randomUUID();
  },

  async afterWrite({ work, row, previous, values }) {
    // The trash gives a restored software back the assignments that it had.
    if (!previous && values.id !== undefined) return moveCount(work, row.id, 'deletedDownloadCount', 'downloadCount');
    if (row.clientId === (previous?.clientId ?? null)) return;
    if (previous?.clientId && values.withdrawFromFormerClient)
      await reassign(work, previous.clientId, (ids) => ids.filter((id) => id !== row.id));
    if (row.clientId) await reassign(work, row.clientId, (ids) => [...new Set([...ids, row.id])]);
  },

  beforeDelete: ({ work, row }) => moveCount(work, row.id, 'downloadCount', 'deletedDownloadCount'),

  describe({ row, previous }) {
    if (!previous || row.publicKey === previous.publicKey) return undefined;
    return { verb: `${row.publicKey ? 'Set' : 'Removed'} the public key of` };
  },

  present({ records }) {
    for (const record of records) record.isPublicKey = Boolean(record.publicKey);
  },
});

export const submoduleRules = rulesFor('submodule', {
  importsInSteps: false,
  restrict: assignedOnly('submodule', 'submodule', 'id'),
  describe: async ({ work, row }) => ({
    name: `${row.name} of ${await nameOfRow(work, 'software', row.softwareId)}`,
  }),
});
