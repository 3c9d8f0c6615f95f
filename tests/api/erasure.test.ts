import { entityNamed } from '../support/project';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { StoredSchema } from '../../src/engine/contract/stored-schema';
import { everyRow, findRow } from '../../src/engine/server/resource/read';
import { deleteRows } from '../../src/engine/server/resource/remove';
import { migrations } from '../../src/generated/migrations';
import { form } from '../support/api';
import { newcomer } from '../support/entry';
import { enrolSms } from '../support/factors';
import { picture } from '../support/media';
import { nextMessage, outbox } from '../support/outbox';
import { addAccount, outcome, person } from '../support/people';
import { freePort } from '../support/ports';
import { serverForFile, startServer } from '../support/server';

const server = await serverForFile();
const { admin, anonymous } = server;

test('deleting a person leaves nothing of them in any table, and "deleted user" on what they created', async () => {
  const therapist = await server.signInAs('therapist');
  const files = () => readdirSync(join(server.environment.DATA_DIR, 'files'));
  const filesBefore = files();
  const email = 'zebulon@example.org';
  await admin.create('/invitation', { email });
  const values = { firstName: 'Zebulon', lastName: 'Quarrington', email, phoneNumber: '2025550177', roleId: 2 };
  const gone = await addAccount(server, admin, { ...values, therapistId: therapist.user.id });
  await gone.put(
    `/user/${gone.user.id}`,
    form({ lastName: 'Quarrington-Smythe', avatar: await picture('zebulon.png') }),
  );
  const emotion = await gone.create('/emotion', { title: 'Kept' });
  const entry = await gone.create('/journal-entries', { emotion: 'Joy', description: 'Zebulon wrote' });
  await gone.delete(`/journal-entries/${(await gone.create('/journal-entries', { emotion: 'Zebulon deleted' })).id}`);
  await therapist.create('/comments', { journalEntryId: entry.id, comment: 'About Zebulon' });
  await gone.create(`/journal-entries/${entry.id}/share`, { notes: 'From Zebulon' });
  const chat = await gone.create('/chat', { memberIds: [therapist.user.id] });
  await gone.create(`/chat/${chat.id}/messages`, { message: 'Zebulon speaking' });

  const schema = new StoredSchema();
  for (const step of migrations.flatMap(({ steps }) => steps)) schema.apply(step);
  async function tablesNamingThem() {
    const found = [];
    for (const table of schema.tables.keys()) {
      const rows = await server.app.store.db.selectFrom(table).selectAll().execute();
      const seal = server.app.seals.of(table);
      if (/zebulon|quarrington|2025550177/i.test(JSON.stringify(rows.map((row) => seal.open(row))))) found.push(table);
    }
    return found;
  }
  expect(await tablesNamingThem()).toEqual(expect.arrayContaining(['user', 'journalEntry', 'comment', 'systemEvent']));

  expect(outcome(await gone.delete(`/user/${gone.user.id}`))).toBe('200');
  expect(await tablesNamingThem()).toEqual([]);
  expect(files()).toEqual(filesBefore);
  expect((await gone.get('/permissions')).status).toBe(401);
  const { creator } = (await admin.get(`/emotion/${emotion.id}`)).response;
  expect(creator).toMatchObject({ firstName: 'deleted', lastName: 'user' });
  expect(outcome(await admin.post('/user', person(values)))).toBe('200');
});

test('deleting a therapist keeps their users', async () => {
  const therapist = await server.signInAs('therapist');
  const { id } = await admin.create('/user', person({ therapistId: therapist.user.id }));
  await admin.delete(`/user/${therapist.user.id}`);
  expect((await admin.get(`/user/${id}`)).response.therapistId).toBeNull();
});

test('what was theirs leaves the trash, with what hung on it, and what was not stays', async () => {
  const [gone, other] = [await server.signInAs('user'), await server.signInAs('user')];
  const entity = entityNamed('journalEntry');
  const [entries, comments] = [[], []];
  // No built-in entity of a person has a trash, but one that a developer adds does.
  for (const owner of [gone, other]) {
    const { id } = await owner.create('/journal-entries', { emotion: 'Joy' });
    const comment = await admin.create('/comments', { journalEntryId: id, comment: 'Seen' });
    await server.asSystem(async (work) => {
      for (const [kind, recordId] of [
        [entityNamed('comment'), comment.id],
        [entity, id],
      ])
        await deleteRows(work, kind, [await findRow(work, kind, recordId, everyRow(work.db, kind))], { toTrash: true });
    });
    entries.push(id);
    comments.push(comment.id);
  }
  await admin.delete(`/user/${gone.user.id}`);
  expect(await server.app.store.db.selectFrom('trash').select(['entity', 'recordId']).orderBy('id').execute()).toEqual([
    { entity: 'comment', recordId: comments[1] },
    { entity: 'journalEntry', recordId: entries[1] },
  ]);
});

test('their mail and SMS leave the outbox, an invitation to their address in any case included', async () => {
  const [email, invited] = ['юля@example.org', 'ЮЛЯ@example.org'];
  const { link } = await admin.create('/invitation', { email: invited });
  const [gone, other] = [await server.signInAs('user', { email }), await server.signInAs('user')];
  const { phoneNumber } = await enrolSms(server, gone);
  for (const one of [gone, other]) await anonymous.create('/user/forgot-password', { email: one.email });
  const counts = () => [email, invited, phoneNumber, other.email].map((to) => outbox(server, to).length);
  // Their other mail tells of the new second factor.
  await expect.poll(counts, { timeout: 10_000 }).toEqual([2, 1, 1, 1]);
  await admin.delete(`/user/${gone.user.id}`);
  await expect.poll(counts, { timeout: 10_000 }).toEqual([0, 0, 0, 1]);
  expect((await anonymous.get(`/check/token-validity${new URL(link).search}`)).status).toBe(403);
});

test('a sign-up that replaces another leaves its own mail, and an invitation to the address', async () => {
  const first = newcomer();
  await admin.create('/invitation', { email: first.email });
  const invitation = await nextMessage(server, first.email);
  await anonymous.create('/user/signup', first);
  await nextMessage(server, first.email);
  await anonymous.create('/user/signup', first);
  const { token } = await nextMessage(server, first.email);
  await expect.poll(() => outbox(server, first.email), { timeout: 10_000 }).toMatchObject([invitation, { token }]);
  expect(outcome(await anonymous.post('/user/signup', { ...first, linktoken: invitation.token }))).toBe('200');
});

test('what still waits to be sent, to them or in their name, is never sent', async () => {
  const cutOff = await startServer({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  onTestFinished(() => cutOff.stop());
  const waiting = () => cutOff.app.store.db.selectFrom('queuedMessage').select('id').orderBy('id').execute();

  await cutOff.admin.create('/invitation', { email: 'other@example.org' });
  const others = await waiting();
  await cutOff.admin.create('/invitation', { email: 'gone@example.org' });
  const gone = await cutOff.signInAs('therapist', { email: 'gone@example.org' });
  await cutOff.anonymous.create('/user/forgot-password', { email: gone.email });
  await gone.create('/invitation', { email: 'guest@example.org' });
  expect(await waiting()).toHaveLength(4);
  await cutOff.admin.delete(`/user/${gone.user.id}`);
  expect(await waiting()).toEqual(others);
});
