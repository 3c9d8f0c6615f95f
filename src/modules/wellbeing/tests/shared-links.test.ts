import sharp from 'sharp';
import { expect, test } from 'vitest';
import { apiClient, form } from '../../../../tests/support/api';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile();
const { admin, anonymous } = server;
const user = await server.signInAs('user');

const picture = await sharp({ create: { width: 32, height: 18, channels: 3, background: 'gold' } })
  .png()
  .toBuffer();
await admin.create('/emotion', form({ title: 'Joy', image: new File([picture], 'joy.png') }));
const entry = await user.create('/journal-entries', { emotion: '["joy"]', feel: '["Free"]', description: 'Private' });
const links = `/journal-entries/${entry.id}/share`;

async function share(body?) {
  const made = await user.create(links, body);
  const shareId = atob(new URL(made.link).pathname.split('/')[2]);
  return { ...made, shareId, path: `/journal-entries/${shareId}` };
}

const details = async (link) => (await anonymous.post('/getLinkDetails/link', { link })).response.rows;
const stateOf = async ({ id }) => (await user.get(links)).response.find((link) => link.id === id).state;

test('a link opens once, with only what the page shows, and asking about it does not use it up', async () => {
  const made = await share();
  expect(made.shareId).toMatch(/^[\w-]{22,}$/);
  expect(await details(made.link)).toEqual([{ expiryTime: made.expiryTime, isOpened: false }]);
  await fetch(`${server.url}/api/v1${made.path}`, { method: 'HEAD' });

  const { response, headers } = await anonymous.get(made.path);
  const empty = {
    bodysensation: '""',
    experience: '""',
    perception: '""',
    withWhomOrWhatSituation: '""',
    whatDoNow: '""',
  };
  expect(response).toEqual([
    {
      emotion: '["joy"]',
      imgurl: expect.any(String),
      emotionHeight: null,
      feel: '["Free"]',
      createdAt: entry.createdAt,
      ...empty,
    },
  ]);
  expect([headers.get('cache-control'), headers.get('referrer-policy')]).toEqual(['no-store', 'no-referrer']);
  expect((await fetch(response[0].imgurl)).status).toBe(200);

  expect((await anonymous.get(made.path)).status).toBe(404);
  expect([await details(made.link), await stateOf(made)]).toMatchObject([[{ isOpened: true }], 'opened']);
  await user.delete(`${links}/${made.id}`);
  expect((await fetch(response[0].imgurl)).status).toBe(403);
});

test('of twenty racing requests, with or without a token, one gets the entry', async () => {
  const { path } = await share();
  const callers = [anonymous, user, admin, apiClient(server.url, 'stale')];
  const answers = await Promise.all(Array.from({ length: 20 }, (_, index) => callers[index % 4].get(path)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(404)]);
});

test('an expired, a revoked and a guessed link get the same answer, and a row id needs a token', async () => {
  const [expired, revoked] = [await share(), await share()];
  const past = { expiresAt: new Date(Date.now() - 1).toISOString() };
  await server.asSystem(({ db }) => db.updateTable('sharedLink').set(past).where('id', '=', expired.id).execute());
  await user.delete(`${links}/${revoked.id}`);
  for (const path of [expired.path, revoked.path, `/journal-entries/${'A'.repeat(24)}`])
    expect((await anonymous.get(path)).body).toEqual({ status: 404, message: 'LINK_EXPIRED', errors: 'LINK_EXPIRED' });
  expect([await stateOf(expired), await stateOf(revoked), await details(revoked.link)]).toEqual([
    'expired',
    'revoked',
    [],
  ]);
  expect((await anonymous.get(`/journal-entries/${entry.id}`)).status).toBe(401);
  for (const link of [`/Journal/${btoa(String(entry.id))}`, '/Journal/%', '']) expect(await details(link)).toEqual([]);
});

test('a link is matched with its notes, in any spelling of their base64', async () => {
  const notes = '>>>???~~~ Заметка 🙂';
  const [base, standard] = [(await share({ notes })).link.split('?')[0], Buffer.from(notes).toString('base64')];
  expect(standard).toMatch(/\+.*\//);
  const spellings = [
    standard,
    encodeURIComponent(standard),
    standard.replaceAll('+', '%20'),
    Buffer.from(notes).toString('base64url'),
  ];
  for (const spelling of spellings) expect(await details(`${base}?notes=${spelling}`)).toHaveLength(1);
  for (const altered of ['', `?notes=${btoa('other')}`, '?notes=***'])
    expect(await details(base + altered)).toEqual([]);
  expect(await details(`${(await share()).link}?notes=${standard}`)).toEqual([]);
});

test('neither the share id nor the notes can be read from the database', async () => {
  const { shareId } = await share({ notes: 'Quite secret' });
  const tables = ['sharedLink', 'systemEvent'].map((table) =>
    server.app.store.db.selectFrom(table).selectAll().execute(),
  );
  expect(JSON.stringify(await Promise.all(tables))).not.toMatch(new RegExp(`${shareId}|Quite secret`));
});

test('an expiry must be a time to come', async () => {
  expect((await share({ expiryTime: '2999-01-01T03:00:00+03:00' })).expiryTime).toBe('2999-01-01T00:00:00.000Z');
  for (const expiryTime of ['2001-01-01T00:00:00Z', 'soon', '9999-12-31T23:00:00-05:00'])
    expect((await user.post(links, { expiryTime })).body).toMatchObject({
      status: 400,
      errors: [{ param: 'expiryTime' }],
    });
});

test("another's entry can be neither shared nor stripped of its links", async () => {
  const [other, made] = [await server.signInAs('user'), await share()];
  const own = await other.create('/journal-entries', { emotion: 'Joy' });
  const answers = [
    other.post(links, {}),
    other.get(links),
    other.delete(`/journal-entries/${own.id}/share/${made.id}`),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(await stateOf(made)).toBe('waiting');
});
