import { describe, expect, test } from 'vitest';
import { form, signIn } from '../../../../tests/support/api';
import { serverForFile } from '../../../../tests/support/server';
import { socketOf } from '../../../../tests/support/socket';

const server = await serverForFile();
const { admin } = server;
const [therapist, stranger] = [await server.signInAs('therapist'), await server.signInAs('therapist')];
const user = await server.signInAs('user', { therapistId: therapist.user.id });

const TEXT = '<script>alert(1)</script> Тревога 🙂';
const newEntry = (writer = user) => writer.create('/journal-entries', { emotion: 'Fear', description: TEXT });
const inbox = async (caller) => (await caller.get('/notifications')).response;

describe('an entry', () => {
  test('keeps its lists as JSON array text, with two double quotes for an empty one', async () => {
    const sent = { emotion: '["Joy"]', feel: '["Лёгкость","a, b"]', perception: '""', emotionHeight: 7 };
    const { id } = await user.create('/journal-entries', form(sent));
    const read = (await user.get(`/journal-entries/${id}`)).response;
    expect(read).toMatchObject({ ...sent, whatDoNow: '""', userId: user.user.id });
  });

  test('is an event when somebody else opens it, and its text is in no event', async () => {
    const { id } = await newEntry();
    for (const caller of [user, therapist, stranger]) await caller.get(`/journal-entries/${id}`);
    const { events } = (await admin.get(`/event-viewer?performedOn=journalEntry&objectId=${id}`)).response;
    expect(events).toMatchObject([
      { action: 'read', creatorId: therapist.user.id, description: `Opened Journal entry #${id}` },
      { action: 'create' },
    ]);
    expect(JSON.stringify(events)).not.toMatch(/Fear|Тревога/);
  });

  test("in a list is an event too, once for each login and each other person's journal", async () => {
    const reader = await server.signInAs('therapist');
    const writer = await server.signInAs('user', { therapistId: reader.user.id });
    await Promise.all([newEntry(writer), newEntry(writer)]);
    const again = await signIn(server.url, reader);
    for (const caller of [writer, stranger, reader, reader, again]) await caller.get('/journal-entries');
    const { events } = (await admin.get(`/event-viewer?action=read&performedOn=user&objectId=${writer.user.id}`))
      .response;
    const listed = {
      creatorId: reader.user.id,
      category: 'journal',
      description: `Listed the journal of User #${writer.user.id}`,
    };
    expect(events).toMatchObject([listed, listed]);
  });

  test("cannot be written in another's name", async () => {
    expect((await user.post('/journal-entries', { emotion: 'Joy', userId: therapist.user.id })).status).toBe(403);
  });
});

describe('a comment', () => {
  test('is listed under its entry with its author, for those who reach the entry', async () => {
    const { id: journalEntryId } = await newEntry();
    const { id } = await therapist.create('/comments', { journalEntryId, comment: TEXT, userId: user.user.id });
    expect((await user.get(`/comments/${journalEntryId}`)).response.rows).toMatchObject([
      { id, comment: TEXT, userId: therapist.user.id, userDetail: [{ firstName: 'Sam', lastName: 'therapist' }] },
    ]);
    expect((await stranger.get(`/comments/${journalEntryId}`)).status).toBe(404);
    expect((await stranger.get('/comments')).response.count).toBe(0);
    expect((await stranger.post('/comments', { journalEntryId, comment: 'Hello' })).body.message).toBe(
      'REFERENCE_NOT_FOUND',
    );
  });

  test('is edited by its author alone, and deleted by them or an administrator', async () => {
    const { id: journalEntryId } = await newEntry();
    const add = async () =>
      `/comment/${(await therapist.create('/comments', { journalEntryId, comment: 'First' })).id}`;
    const path = await add();
    for (const other of [user, admin]) expect((await other.put(path, { comment: 'Not mine' })).status).toBe(403);
    expect((await therapist.put(path, { comment: 'Second' })).response.comment).toBe('Second');
    expect([(await user.delete(path)).status, (await therapist.delete(path)).status]).toEqual([403, 200]);
    expect((await admin.delete(await add())).status).toBe(200);
  });
});

describe('notifications', () => {
  test('tell both sides of an assignment, live, until they are read', async () => {
    const [carer, person] = [await server.signInAs('therapist'), await server.signInAs('user')];
    expect(await inbox(carer)).toEqual([]);
    const line = await socketOf(server, carer);
    await admin.put(`/user/${person.user.id}`, { therapistId: carer.user.id });
    await line.next('UPDATE_NOTIFICATIONS');
    const [told] = await inbox(carer);
    expect(told).toMatchObject({
      message: 'Has been assigned to you',
      userData: { email: person.email },
      isRead: false,
    });

    await person.create('/notifications/read', { ids: [told.id] });
    expect(await inbox(carer)).toMatchObject([{ isRead: false }]);
    await carer.create('/notifications/read', {});
    expect(await inbox(carer)).toMatchObject([{ isRead: true }]);
    expect(await inbox(person)).toMatchObject([{ kind: 'therapistAssigned', isRead: false }]);
  });

  test('tell of a comment without its text, and not a therapist who has lost the user', async () => {
    const carer = await server.signInAs('therapist');
    const person = await server.signInAs('user', { therapistId: carer.user.id });
    const { id: journalEntryId } = await newEntry(person);
    const comments = async (caller) => (await inbox(caller)).filter(({ kind }) => kind === 'comment');
    await carer.create('/comments', { journalEntryId, comment: TEXT });
    await person.create('/comments', { journalEntryId, comment: TEXT });
    await admin.put(`/user/${person.user.id}`, { therapistId: null });
    await person.create('/comments', { journalEntryId, comment: TEXT });
    for (const caller of [carer, person])
      expect(await comments(caller)).toMatchObject([{ link: `/journal-entries/${journalEntryId}` }]);
    expect(JSON.stringify(await inbox(carer))).not.toContain('Тревога');
  });
});

test('erasing a user takes their entries, links, comments and notifications', async () => {
  const carer = await server.signInAs('therapist');
  const person = await server.signInAs('user', { therapistId: carer.user.id });
  const { id: journalEntryId } = await newEntry(person);
  const { link } = await person.create(`/journal-entries/${journalEntryId}/share`, {});
  for (const caller of [carer, person]) await caller.create('/comments', { journalEntryId, comment: TEXT });
  expect((await admin.delete(`/user/${person.user.id}`)).status).toBe(200);
  expect((await admin.get(`/journal-entries/${journalEntryId}`)).status).toBe(404);
  expect((await admin.get(`/comments?journalEntryId=${journalEntryId}`)).response.count).toBe(0);
  expect((await server.anonymous.post('/getLinkDetails/link', { link })).response.rows).toEqual([]);
  expect(await inbox(carer)).toEqual([]);
});
