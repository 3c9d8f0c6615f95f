import { entityNamed, hasModule, ifListed } from '../support/project';
import { expect, test } from 'vitest';
import { addSample } from '../../scripts/sample/add';
import { SYSTEM } from '../../src/engine/server/access/actor';
import { readerFor } from '../../src/engine/server/core/work';
import { listRows } from '../../src/engine/server/resource/list';
import { parseListQuery } from '../../src/engine/server/resource/list-query';
import { present } from '../../src/engine/server/resource/present';
import { verifyChain } from '../../src/modules/audit/server/events/verify';
import { serverForFile } from '../support/server';

const { app } = await serverForFile();
const AMOUNTS = { users: 120, scans: hasModule('scans') ? 130 : 0, events: 140 };
const LISTS = ['user', ...ifListed('scans', 'mlScan'), 'systemEvent'];

/** A page as the list route makes it, and how many queries that took. */
async function page(name, size) {
  let queries = 0;
  const db = app.store.db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      queries++;
      return result;
    },
  });
  const [reader, entity] = [{ ...readerFor(app, SYSTEM), db }, entityNamed(name)];
  const { rows, count } = await listRows(reader, entity, parseListQuery(entity, { size }));
  return { shown: (await present(reader, entity, rows)).length, count, queries };
}

const counts = () => Promise.all(LISTS.map(async (name) => (await page(name, 1)).count));
const before = await counts();
for (let run = 0; run < 2; run++) await addSample(app, AMOUNTS, () => undefined);

test('each sample adds the rows asked for, users and scans with their events, and the trail still verifies', async () => {
  expect((await counts()).map((count, index) => count - before[index])).toEqual(
    hasModule('scans') ? [240, 260, 780] : [240, 520],
  );
  expect(await verifyChain(app, [])).toMatchObject({ intact: true });
});

test.each(LISTS)('a page of %s takes the same number of queries whatever its size', async (name) => {
  const [small, large] = [await page(name, 10), await page(name, 200)];
  expect([small.shown, large.shown]).toEqual([10, 200]);
  expect(small.queries).toBeGreaterThan(1);
  expect(large.queries).toBe(small.queries);
});
