import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangeLocally } from '../../src/engine/web/data/local-list';
import { anyFilters, anyRow, fieldsOf, FINDING, parametersOf, passesModel } from '../support/filter-model';
import { accountWith, outcome } from '../support/people';
import { serverForFile } from '../support/server';
import { describedWith } from '../support/workshop';

const SEED = 20300118;

const described = describedWith({ 'finding.yaml': FINDING });
const server = await serverForFile({}, { described });
const { admin } = server;
const therapist = await server.signInAs('therapist');
const patient = await server.signInAs('user', { therapistId: therapist.user.id });

async function make(path, bodies) {
  const made = [];
  for (const body of bodies) made.push(await admin.create(path, body));
  return made;
}
const idsOf = (rows) => rows.map(({ id }) => id);
const titled = async (path, ...titles) =>
  idsOf(
    await make(
      path,
      titles.map((title) => ({ title })),
    ),
  );
const emotions = await titled('/emotion', 'Joy', 'Fear', 'Rage');
const fields = fieldsOf({
  emotions,
  perceptions: await titled('/perception', 'Safe', 'Small', 'Seen'),
  owners: [admin, therapist, patient].map(({ user }) => user.id),
});
const sent = fc.sample(anyRow(fields), { seed: SEED, numRuns: 48 });
const records = await make(
  '/finding',
  sent.map((row, index) => ({ ...row, secret: index % 2 })),
);
const rows = sent.map((row, index) => ({ ...row, id: records[index].id }));

const queryOf = (parameters) =>
  new URLSearchParams(Object.entries(parameters).flatMap(([name, all]) => [all].flat().map((one) => [name, one])));

test('any filter finds the rows that a plain model finds, in a list, an export and the browser, and none out of scope', async () => {
  const sizes = new Set();
  const property = fc.asyncProperty(
    anyFilters(fields),
    fc.constantFrom('all', 'any', 'any'),
    fc.constantFrom(admin, therapist),
    fc.constantFrom('', '', 'sea'),
    fc.option(fc.constantFrom(...emotions), { freq: 2 }),
    async (drawn, match, caller, q, parent) => {
      const filters = drawn.filter(({ name, suffix }) => !parent || name + suffix !== 'emotionId');
      const parameters = { ...parametersOf(filters), match };
      const passing = rows.filter((row) => passesModel(fields, row, filters, match));
      const expected = passing
        .filter((row) => caller === admin || row.ownerId !== admin.user.id)
        .filter((row) => !parent || row.emotionId === parent)
        .filter((row) => [row.title, row.story, row.tags, row.venue?.city].join().includes(q));
      sizes.add(expected.length);

      const query = `${queryOf({ ...parameters, q })}&sort=id&order=ASC`;
      const path = parent ? `/emotion-findings/${parent}` : '/finding';
      const { response } = await caller.get(`${path}?${query}&size=100`);
      expect([idsOf(response.rows), response.count]).toEqual([idsOf(expected), expected.length]);

      const narrowed = parent ? `&emotionId=${parent}&match_always=emotionId` : '';
      const { body } = await caller.get(`/finding/export?${query}${narrowed}`);
      expect((String(body).match(/^\d+(?=,)/gm) ?? []).map(Number)).toEqual(idsOf(expected));

      const local = arrangeLocally(described.catalog.entities.finding, records, parameters, {
        field: 'id',
        order: 'ASC',
      });
      expect(idsOf(local)).toEqual(idsOf(passing));
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 200 });
  // The filters were neither all too narrow nor all too wide.
  expect(sizes.size).toBeGreaterThan(20);
});

test.each([
  'secret=1',
  'secret_ne=1',
  'secret_gte=1',
  'secret_between=1,2',
  'secret_empty=true',
  'match=any&id=1&secret=1',
])('%s is only for those who may read the field', async (query) => {
  expect(outcome(await admin.get(`/finding?${query}`))).toBe('200');
  for (const path of [`/finding?${query}`, `/finding?size=0&${query}`, `/finding/export?${query}`])
    expect(outcome(await therapist.get(path))).toBe('400 UNKNOWN_FILTER');
});

test.each([
  ['/user?passwordHash_empty=true', 'UNKNOWN_FILTER'],
  ['/user?password_ne=x', 'UNKNOWN_FILTER'],
  ['/user?twoFactor=true', 'UNKNOWN_FILTER'],
  ['/finding?extra=1', 'UNKNOWN_FILTER'],
  ['/finding?title_between=a,b', 'UNKNOWN_FILTER'],
  ['/finding?match_always=title', 'UNKNOWN_FILTER'],
  ['/finding?match=some', 'NOT_AN_OPTION'],
  ['/finding?story_empty=perhaps', 'NOT_A_BOOLEAN'],
  ['/finding?story_empty=true&story_empty=false', 'GIVEN_TWICE'],
  ['/finding?count_between=1', 'NOT_A_RANGE'],
  ['/finding?count_between=,', 'NOT_A_RANGE'],
  ['/finding?day_between=2030-01-01,soon', 'DATE_INVALID'],
  ['/finding?level_ne=highest', 'NOT_AN_OPTION'],
])('%s is refused with %s', async (path, key) => {
  expect(outcome(await admin.get(path))).toBe(`400 ${key}`);
});

test('a virtual field with x-filter is one filter, also among alternatives', async () => {
  await admin.put(`/user/${patient.user.id}`, { isBlocked: true });
  const found = async (query) => idsOf((await admin.get(`/user?sort=id&${query}`)).response.rows);
  expect(await found('status=pending&match=any')).toEqual([]);
  expect(await found('status_ne=active')).toEqual([patient.user.id]);
  expect(await found(`status=Blocked&id=${admin.user.id}&match=any`)).toEqual([admin.user.id, patient.user.id]);
});

test('a parent that travels in the query stays on top of match=any', async () => {
  const software = await admin.create('/client-platform', { name: 'Portal' });
  await admin.put(`/user/${therapist.user.id}`, { softwareIds: [software.id] });
  const found = async (path) => idsOf((await admin.get(`${path}&match=any&email_contains=example`)).response.rows);
  expect(await found(`/client-platform/list-of-platform-users?id=${software.id}`)).toEqual([therapist.user.id]);
  expect(await found(`/therapists/data?therapistId=${therapist.user.id}`)).toEqual([patient.user.id]);
});

test('a filter does not tell what a record out of reach lists', async () => {
  const software = await admin.create('/client-platform', { name: 'Scanner' });
  const client = await admin.create('/client', { name: 'North', softwareIds: [software.id] });
  const outsider = await accountWith(server, admin, { scope: 'own', permissions: { software: ['read'] } });
  const path = `/client-platform?assignedToId=${client.id}`;
  expect(idsOf((await admin.get(path)).response.rows)).toEqual([software.id]);
  expect(idsOf((await outsider.get('/client-platform')).response.rows)).toContain(software.id);
  expect((await outsider.get(path)).response.rows).toEqual([]);
});
