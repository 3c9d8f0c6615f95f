import { describe, expect, test } from 'vitest';
import { form } from '../support/api';
import { picture } from '../support/media';
import { accountWith, outcome, person } from '../support/people';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;

/** A client with its account, a therapist, and a user of both who keeps a journal. Every text holds `name`. */
async function side(name) {
  const { id: clientId } = await admin.create('/client', { name: `${name} Clinic` });
  const named = (firstName) => ({ firstName, lastName: name, email: `${firstName}@${name}.example`.toLowerCase() });
  const client = await server.signInAs('client', { ...named('Manager'), clientId });
  const therapist = await server.signInAs('therapist', named('Therapist'));
  const user = await server.signInAs('user', { ...named('Patient'), clientId, therapistId: therapist.user.id });
  await user.put(`/user/${user.user.id}`, form({ avatar: await picture() }));
  const entry = await user.create('/journal-entries', { emotion: `${name} joy`, emotionHeight: name.length });
  const comment = await therapist.create('/comments', { journalEntryId: entry.id, comment: `${name} note` });
  const address = await admin.create('/white-listed-ip', { clientId, ipaddress: `10.0.0.${name.length}` });
  return { name, clientId, client, therapist, user, entry, comment, address };
}

const [north, southern] = [await side('North'), await side('Southern')];
const ids = ({ response }) => response.rows.map(({ id }) => id).sort((a, b) => a - b);

describe.each([
  [north, southern],
  [southern, north],
])('the people of side %#', (own, other) => {
  const stranger = other.user.user.id;

  describe.each(['client', 'therapist', 'user'])('as the %s', (kind) => {
    const caller = own[kind];

    test('reach their own journal entry and no other, by id, list and count', async () => {
      expect((await caller.get(`/journal-entries/${own.entry.id}`)).status).toBe(200);
      expect((await caller.get(`/journal-entries/${other.entry.id}`)).body).toEqual(
        (await caller.get('/journal-entries/987654')).body,
      );
      expect((await caller.get(`/journal-entries/${other.entry.id}`)).status).toBe(404);
      const list = await caller.get('/journal-entries');
      expect([ids(list), list.response.count]).toEqual([[own.entry.id], 1]);
    });

    test.each([
      ['search', () => `q=${other.name}`],
      ['id', () => `id=${other.entry.id}`],
      ['owner', () => `userId=${stranger}`],
      ['value', () => `emotionHeight=${other.name.length}`],
      ['range', () => `id_gte=${other.entry.id}&id_lte=${other.entry.id}`],
    ])('find no other entry by %s', async (_way, query) => {
      expect((await admin.get(`/journal-entries?${query()}`)).response.count).toBe(1);
      expect((await caller.get(`/journal-entries?${query()}`)).response).toEqual({ rows: [], count: 0 });
    });

    test('get no other entry at either end of any sort', async () => {
      for (const sort of ['userId', 'emotion', 'emotionHeight', 'createdAt'])
        for (const order of ['ASC', 'DESC'])
          expect(ids(await caller.get(`/journal-entries?sort=${sort}&order=${order}&size=1`))).toEqual([own.entry.id]);
    });

    test('change and delete nothing of the other side', async () => {
      for (const [path, body] of [
        [`/journal-entries/${other.entry.id}`, { emotion: 'Taken' }],
        [`/comment/${other.comment.id}`, { comment: 'Taken' }],
        [`/user/${stranger}`, { firstName: 'Taken' }],
        [`/white-listed-ip/${other.address.id}`, { ipaddress: '1.2.3.4' }],
      ]) {
        const before = (await admin.get(path)).response.updatedAt;
        expect([403, 404]).toContain((await caller.put(path, body)).status);
        expect([403, 404]).toContain((await caller.delete(path)).status);
        expect((await admin.get(path)).response.updatedAt).toBe(before);
      }
    });

    test("cannot open the other side's file with their own grant", async () => {
      const mine = new URL((await caller.get(`/user/${own.user.user.id}`)).response.avatar);
      const theirs = new URL((await admin.get(`/user/${stranger}`)).response.avatar);
      expect((await fetch(mine)).status).toBe(200);
      expect((await fetch(theirs.origin + theirs.pathname + mine.search)).status).toBe(403);
      expect((await fetch(theirs.origin + theirs.pathname)).status).toBe(400);
    });

    test.each([
      ['roleId', () => 2],
      ['profileId', () => 1],
      ['clientId', () => other.clientId],
      ['therapistId', () => other.therapist.user.id],
      ['active', () => false],
      ['isBlocked', () => true],
    ])('cannot change their own %s', async (field, value) => {
      const before = (await caller.get('/permissions')).response;
      for (const encode of [(values) => values, form]) {
        const { status, body } = await caller.put(`/user/${caller.user.id}`, encode({ [field]: value() }));
        expect([status, body.errors]).toEqual([403, [{ msg: 'FIELD_NOT_ALLOWED', param: field }]]);
      }
      expect((await caller.get('/permissions')).response).toEqual(before);
    });
  });

  test.each(['client', 'therapist'])('the %s lists itself and its own users', async (kind) => {
    const caller = own[kind];
    expect(ids(await caller.get('/user?sort=clientId'))).toEqual([caller.user.id, own.user.user.id]);
    expect((await caller.get(`/user/${stranger}`)).status).toBe(404);
    const filters = [`q=${other.name}`, `email=${other.user.email}`, `clientId=${other.clientId}`];
    for (const query of [...filters, `therapistId=${other.therapist.user.id}`])
      expect((await caller.get(`/user?${query}`)).response).toEqual({ rows: [], count: 0 });
    for (const path of [
      `/client-user/${other.clientId}`,
      `/therapists/data?therapistId=${other.therapist.user.id}`,
      `/therapists/dashboardcounts?therapistId=${other.therapist.user.id}`,
    ])
      expect((await caller.get(path)).status).toBe(404);
  });

  test('comments follow their entry', async () => {
    for (const caller of [own.therapist, own.user]) {
      expect(ids(await caller.get('/comments'))).toEqual([own.comment.id]);
      expect((await caller.get(`/comments/${other.entry.id}`)).status).toBe(404);
      const planted = await caller.post('/comments', { journalEntryId: other.entry.id, comment: 'Hello' });
      expect([400, 404]).toContain(planted.status);
    }
  });

  test("an entry cannot be written into another's journal", async () => {
    const planted = await own.user.post('/journal-entries', { emotion: 'Planted', userId: stranger });
    expect(outcome(planted)).toBe('403 FIELD_NOT_ALLOWED');
    expect((await own.user.put(`/journal-entries/${own.entry.id}`, { userId: stranger })).status).toBe(403);
  });

  test('a client keeps to its own whitelist', async () => {
    expect(ids(await own.client.get('/white-listed-ip'))).toEqual([own.address.id]);
    expect((await own.client.get(`/white-listed-ip/client/${other.clientId}`)).status).toBe(404);
    const values = { clientId: other.clientId, ipaddress: '1.2.3.4' };
    expect((await own.client.post('/white-listed-ip', values)).status).toBe(403);
    expect((await own.client.put(`/white-listed-ip/${own.address.id}`, values)).status).toBe(403);
  });
});

describe('a user whose client and therapist do not reach each other', async () => {
  const { id: clientId } = await admin.create('/client', { name: 'Third Clinic' });
  const client = await server.signInAs('client', { clientId });
  const therapist = await server.signInAs('therapist', { lastName: 'Unseen' });
  const user = await server.signInAs('user', { clientId, therapistId: therapist.user.id });
  const path = `/user/${user.user.id}`;

  test('is labelled with nothing that is out of reach', async () => {
    expect((await admin.get(path)).response).toMatchObject({
      company: { name: 'Third Clinic' },
      therapist: { lastName: 'Unseen' },
    });
    expect((await client.get(path)).response.therapist).toEqual({ id: therapist.user.id });
    expect((await therapist.get(path)).response.company).toEqual({ id: clientId });
  });

  test('is lost to the therapist, file address included, on the request after being unassigned', async () => {
    await user.put(path, form({ avatar: await picture() }));
    const entry = await user.create('/journal-entries', { emotion: 'Calm' });
    const { avatar } = (await therapist.get(path)).response;
    expect((await fetch(avatar)).status).toBe(200);
    await admin.put(path, { therapistId: null });
    expect((await fetch(avatar)).status).toBe(404);
    expect((await therapist.get(`/journal-entries/${entry.id}`)).status).toBe(404);
  });
});

test('a client account without a client reaches nobody who has none', async () => {
  const loner = await server.signInAs('client');
  expect(ids(await loner.get('/user'))).toEqual([loner.user.id]);
  expect((await loner.get('/journal-entries')).response.count).toBe(0);
  expect((await loner.post('/white-listed-ip', { ipaddress: '1.2.3.4' })).status).toBe(400);
});

test('scope follows the profile, and holds for exports', async () => {
  const permissions = { journalEntries: ['read', 'export'] };
  const narrow = await accountWith(server, admin, { scope: 'client', permissions }, { clientId: north.clientId });
  const sheet = String((await narrow.get('/journal-entries/export')).body);
  expect([sheet.includes('North joy'), sheet.includes('Southern')]).toEqual([true, false]);
  const wide = await accountWith(server, admin, { scope: 'all', permissions }, { roleId: 4 });
  expect((await wide.get(`/journal-entries/${southern.entry.id}`)).status).toBe(200);
});

test('whoever may create users within a scope keeps them there', async () => {
  const { permissions } = (await north.user.get('/permissions')).response;
  const profile = (scope) => ({ scope, permissions: { ...permissions, user: ['create', 'read', 'update'] } });
  const ofClient = await accountWith(server, admin, profile('client'), { clientId: north.clientId });
  expect((await ofClient.create('/user', person())).clientId).toBe(north.clientId);
  expect((await ofClient.post('/client-user', person({ clientId: southern.clientId, roleId: 4 }))).status).toBe(403);
  const moved = await ofClient.post('/client-user', { clientId: north.clientId, userId: southern.user.user.id });
  expect(moved.status).toBe(404);
  const ofUsers = await accountWith(server, admin, profile('assigned'));
  expect((await ofUsers.create('/user', person())).therapistId).toBe(ofUsers.user.id);
});

test("an update is no way to read another's entry unrecorded", async () => {
  const { id } = await north.user.create('/journal-entries', { emotion: 'Quiet' });
  await admin.put(`/journal-entries/${id}`, {});
  const { events } = (await admin.get(`/event-viewer?performedOn=journalEntry&objectId=${id}`)).response;
  expect(events.map(({ action }) => action)).toEqual(['read', 'create']);
});

test('the search across modules keeps to the scope', async () => {
  const titles = async (q) => (await north.therapist.get(`/search?q=${q}`)).response.map(({ title }) => title);
  expect([await titles('Patient'), await titles('Southern')]).toEqual([['Patient North'], []]);
});
