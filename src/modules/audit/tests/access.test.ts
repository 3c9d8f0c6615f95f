import { expect, test } from 'vitest';
import { form } from '../../../../tests/support/api';
import { CASE_NOTES } from '../../../../tests/support/case-notes';
import { outcome } from '../../../../tests/support/people';
import { serverForFile } from '../../../../tests/support/server';
import { describedWith } from '../../../../tests/support/workshop';
import { partsOf } from '../../wellbeing/contract/shared-link';

const server = await serverForFile({}, { described: describedWith(CASE_NOTES) });
const { admin } = server;
const auditor = await server.signInAs('auditor');
const therapist = await server.signInAs('therapist', { firstName: 'Tess', lastName: 'Healer' });
const newPatient = (values = {}) => server.signInAs('user', { therapistId: therapist.user.id, ...values });

const byOthers = async ({ user }) =>
  (await auditor.get(`/event-viewer?subjectId=${user.id}&size=100&sort=id&order=ASC`)).response.events
    .filter(({ creatorId, user: name }) => creatorId !== user.id && name !== 'System')
    .map(({ action, description }) => `${action}: ${description}`);

test('every way of reading a person names them, and reading oneself or the list of users does not', async () => {
  const [patient, other] = [await newPatient(), await newPatient()];
  const { id } = await patient.create('/journal-entries', { emotion: 'Fear' });
  await other.create('/journal-entries', { emotion: 'Joy' });
  const comment = await patient.create('/comments', { journalEntryId: id, comment: 'Mine' });
  const who = patient.user.id;
  const paths = [
    '/user',
    `/user/${who}`,
    `/history/user/${who}`,
    `/journal-entries?userId=${who}`,
    `/journal-entries?userId=${who}`,
    `/journal-entries/${id}`,
    `/comments/${id}`,
    `/comments/${id}`,
    `/comment/${comment.id}`,
    '/comments',
  ];
  for (const path of paths) for (const caller of [patient, therapist]) await caller.get(path);
  for (const path of ['/journal-entries', '/comments', '/user']) await admin.get(`${path}/export`);
  await admin.put(`/user/${who}`, { firstName: 'Sam' });
  const { link } = await admin.create(`/journal-entries/${id}/share`, {});
  await server.anonymous.get(`/shared-entries/${partsOf(link).shareId}`);

  expect(await byOthers(patient)).toEqual([
    `read: Opened User #${who}`,
    `read: Opened the history of User #${who}`,
    `read: Listed the journal of User #${who}`,
    `read: Opened Journal entry #${id}`,
    `read: Opened the comments on Journal entry #${id}`,
    `read: Opened Comment #${comment.id}`,
    `read: Listed the Comments of User #${who}`,
    `export: Exported the Journal Entries of User #${who}`,
    `export: Exported the Comments of User #${who}`,
    `export: Exported the profile of User #${who}`,
    `read: Opened User #${who}`,
    `share: Shared Journal entry #${id}`,
    `read: Opened a link to Journal entry #${id}`,
  ]);
  expect(await byOthers(other)).toEqual([
    `export: Exported the Journal Entries of User #${other.user.id}`,
    `export: Exported the profile of User #${other.user.id}`,
  ]);
  expect((await admin.get(`/event-viewer?action=read&creatorId=${who}`)).response.totalItems).toBe(0);
});

test("a project's own sensitive entities need only their files", async () => {
  const patient = await newPatient();
  const note = await admin.create('/case-note', { writerId: therapist.user.id, patientId: patient.user.id, text: 'x' });
  const scan = await admin.create('/case-scan', form({ caseNoteId: note.id, scan: new File(['scan'], 'a.txt') }));
  await admin.get(`/case-note/${note.id}`);
  await admin.create('/case-note/batch?dryRun=true', { rows: [{ id: note.id, updatedAt: note.updatedAt, text: 'y' }] });
  await admin.get('/case-scan');
  expect(await (await fetch(scan.scan)).text()).toBe('scan');
  expect(await byOthers(patient)).toEqual([
    `create: Created Case note #${note.id}`,
    `create: Created Case scan #${scan.id}`,
    `read: Opened Case note #${note.id}`,
    `read: Opened Case note #${note.id}`,
    `read: Listed the Case Scans of User #${patient.user.id}`,
    `download: Downloaded a file of Case scan #${scan.id}`,
  ]);
});

test('a person sees who else had access, by period and as CSV, and only an auditor sees from where', async () => {
  const patient = await newPatient();
  const { id } = await patient.create('/journal-entries', { emotion: 'Fear' });
  await therapist.get(`/journal-entries?userId=${patient.user.id}`);
  await therapist.get(`/journal-entries/${id}`);
  const path = `/user/${patient.user.id}/access`;
  const { rows, count } = (await patient.get(path)).response;
  const reading = { user: 'Tess Healer', action: 'read', entity: 'journalEntry', ipaddress: null };
  expect(rows).toMatchObject([
    { ...reading, recordId: id },
    { ...reading, recordId: null },
  ]);
  expect(count).toBe(2);
  expect((await auditor.get(`${path}?size=1&page=2`)).response.rows).toEqual([{ ...rows[1], ipaddress: '127.0.0.1' }]);
  expect((await patient.get(`${path}?to=2001-01-01T00:00:00Z`)).response.count).toBe(0);
  expect((await patient.get(`${path}?from=${rows[1].createdAt}`)).response.count).toBe(2);
  expect(outcome(await patient.get(`${path}?from=yesterday`))).toMatch(/^400/);

  expect(String((await patient.get(`${path}/export`)).body)).toMatch(
    new RegExp(`When,Who,Action,What\r\n.*,Tess Healer,Read,Journal entry #${id}\r\n.*,Read,Journal Entries\r\n$`),
  );
  expect(String((await auditor.get(`${path}/export?labels=ru`)).body)).toContain(';Записи дневника;127.0.0.1');
  for (const asked of [path, `${path}/export`]) expect(outcome(await therapist.get(asked))).toBe('403 NOT_OWN_DATA');
});

test('a reading from before events had a subject is found through its row, also in the trash', async () => {
  const [patient, other] = [await newPatient(), await newPatient()];
  const note = await admin.create('/case-note', { patientId: patient.user.id, text: 'x' });
  const scan = await admin.create('/case-scan', { caseNoteId: note.id });
  const reading = { action: 'read', category: 'journal', description: 'Opened' };
  await server.asSystem(async ({ record }) => {
    record({ ...reading, objectType: 'caseNote', objectId: note.id });
    record({ ...reading, objectType: 'caseScan', objectId: scan.id });
  });
  const found = async ({ user }) => [
    (await auditor.get(`/user/${user.id}/access`)).response.rows.flatMap((e) => (e.action === 'read' ? e.entity : [])),
    (await auditor.get(`/event-viewer?subjectId=${user.id}&action=read`)).response.events.map((e) => e.performedOn),
  ];
  const both = ['caseScan', 'caseNote'];
  expect(await found(patient)).toEqual([both, both]);
  expect(outcome(await admin.delete(`/case-note/${note.id}`))).toBe('200');
  expect(await found(patient)).toEqual([both, both]);
  expect(await found(other)).toEqual([[], []]);
});

test('an auditor finds a person by name and by nothing else, and still cannot read users', async () => {
  const { user } = await newPatient({ firstName: 'Жанна', lastName: 'Quill', email: 'secret.address@example.org' });
  const found = async (query) => (await auditor.get(`/event-viewer/subjects?${query}`)).response;
  for (const query of ['q=quill жан', `id=${user.id}`])
    expect(await found(query)).toEqual([{ id: user.id, name: 'Жанна Quill' }]);
  for (const query of ['q=secret.address', 'q=']) expect(await found(query)).toEqual([]);
  expect((await auditor.get(`/user/${user.id}`)).status).toBe(403);
});

test('taking the subject off an event breaks the trail', async () => {
  const verify = async () => (await auditor.create('/event-viewer/verify', {})).fault;
  expect(await verify()).toBeUndefined();
  const [{ id }] = (await auditor.get(`/event-viewer?subjectId=${therapist.user.id}`)).response.events;
  for (const table of ['systemEvent', 'eventLink']) {
    await server.asSystem(({ db }) => db.updateTable(table).set({ subjectId: null }).where('id', '=', id).execute());
    expect(await verify()).toEqual({ eventId: id, kind: 'altered' });
  }
});
