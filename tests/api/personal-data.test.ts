import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { fromBuffer } from 'yauzl';
import { insertMany } from '../../src/engine/server';
import { form } from '../support/api';
import { CASE_NOTES } from '../support/case-notes';
import { minutesPass } from '../support/clock';
import { nextMessage, outbox } from '../support/outbox';
import { outcome } from '../support/people';
import { serverForFile } from '../support/server';
import { describedWith } from '../support/workshop';

const server = await serverForFile({}, { described: describedWith(CASE_NOTES) });
const { admin, anonymous } = server;
const therapist = await server.signInAs('therapist', { firstName: 'Tess', phoneNumber: '+442079460123' });
const newPatient = (values = {}) => server.signInAs('user', { therapistId: therapist.user.id, ...values });

/** The text of each file in the answer, by its name. */
async function unzipped({ status, body }) {
  expect(status, JSON.stringify(body.message)).toBe(200);
  const zip = await promisify(fromBuffer)(body, {});
  const entries = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  const files = {};
  for (const entry of entries)
    files[entry.fileName] = String(await buffer(await promisify(zip.openReadStream.bind(zip))(entry)));
  return files;
}

const dataOf = async ({ user }, caller) => unzipped(await caller.get(`/user/${user.id}/data`));
const allOf = (files) => Object.values(files).join('\n');

async function patientWith(word, values = {}) {
  const patient = await newPatient(values);
  const entry = await patient.create('/journal-entries', { emotion: 'Fear', description: `<b>${word}-entry</b>` });
  await therapist.create('/comments', { journalEntryId: entry.id, comment: `${word}-comment` });
  const chat = await patient.create('/chat', { memberIds: [therapist.user.id] });
  await patient.create(`/chat/${chat.id}/messages`, { message: `${word}-said` });
  await therapist.create(`/chat/${chat.id}/messages`, { message: `${word}-heard` });
  const about = { patientId: patient.user.id, writerId: therapist.user.id };
  const note = await admin.create('/case-note', { ...about, text: `${word}-note`, verdict: `${word}-verdict` });
  const scan = new File([`${word}-scan`], 'снимок: 1?.txt');
  return { ...patient, scan: await admin.create('/case-scan', form({ caseNoteId: note.id, scan })) };
}

const ann = await patientWith('ann');
const bob = await patientWith('bob', { language: 'ru' });

test("a person's own zip holds their rows, files and chats, and nothing of anybody else's", async () => {
  const files = await dataOf(ann, ann);
  expect(JSON.parse(files['data/user.json'])).toMatchObject([
    { email: ann.email, therapistId: { id: therapist.user.id, name: 'Tess therapist' } },
  ]);
  expect(JSON.parse(files['data/journalEntry.json'])).toMatchObject([{ description: '<b>ann-entry</b>' }]);
  expect(JSON.parse(files['data/chats.json']).map(({ message }) => message)).toEqual(['ann-said', 'ann-heard']);
  const [{ scan }] = JSON.parse(files['data/caseScan.json']);
  expect(files[scan.path]).toBe('ann-scan');
  for (const text of ['&#60;b&#62;ann-entry', 'ann-comment', 'ann-heard', 'ann-note', encodeURI(scan.path)])
    expect(files['index.html']).toContain(text);
  expect(allOf(files)).not.toMatch(/bob-|ann-verdict|argon2|2079460123|grant=/);
  expect(allOf(files)).not.toContain(therapist.email);
  expect(outbox(server, ann.email)).toEqual([]);
});

test("a therapist's zip holds no row about their patients", async () => {
  expect(allOf(await dataOf(therapist, therapist))).not.toMatch(/-(entry|comment|note|scan)/);
});

test('an administrator gets no chats, and the person a link to all of it that ends after three days', async () => {
  const files = await dataOf(bob, admin);
  expect(allOf(files)).toContain('bob-verdict');
  expect(allOf(files)).not.toMatch(/bob-said|bob-heard/);
  expect(files['index.html']).toContain('Чаты. Ссылка на эти данные отправлена');
  expect((await bob.get(`/user/${bob.user.id}/access`)).response.rows[0]).toMatchObject({
    action: 'export',
    entity: null,
  });

  const { token } = await nextMessage(server, bob.email, /Копия/);
  const byLink = (given) => anonymous.get(`/personal-data?token=${given}`);
  const own = allOf(await unzipped(await byLink(token)));
  expect(own).toContain('bob-heard');
  expect(own).not.toContain('bob-verdict');
  for (const wrong of [token.replace(/^\d+/, ann.user.id), 'nonsense'])
    expect(outcome(await byLink(wrong))).toBe('403 LINK_EXPIRED');
  minutesPass(3 * 24 * 60 + 1);
  expect(outcome(await byLink(token))).toBe('403 LINK_EXPIRED');
});

test('a link is no way around a second factor or a block', async () => {
  const patient = await newPatient();
  const userId = patient.user.id;
  await dataOf(patient, admin);
  const { token } = await nextMessage(server, patient.email);
  await server.asSystem(({ db }) =>
    db.insertInto('secondFactor').values({ userId, otp: true, sms: false, u2f: false }).execute(),
  );
  expect(outcome(await anonymous.get(`/personal-data?token=${token}`))).toBe('403 LINK_EXPIRED');
  await dataOf(patient, admin);
  expect((await nextMessage(server, patient.email)).link).toMatch(/\/personal-setting$/);
  await admin.put(`/user/${userId}`, { isBlocked: true });
  expect((await dataOf(patient, admin))['index.html']).not.toContain('mailed');
});

test('nobody else gets it', async () => {
  for (const caller of [therapist, bob, await server.signInAs('auditor')])
    expect(outcome(await caller.get(`/user/${ann.user.id}/data`))).toBe('403 NOT_OWN_DATA');
  expect((await admin.get('/user/987654/data')).status).toBe(404);
});

test('many rows arrive whole, and a file that the store has lost is named', async () => {
  const patient = await patientWith('cy');
  const entries = Array.from({ length: 450 }, () => ({ emotion: 'Joy', userId: patient.user.id }));
  await server.asSystem((work) => insertMany(work, 'journalEntry', entries));
  rmSync(join(server.environment.DATA_DIR, 'files', new URL(patient.scan.scan).pathname.split('/').at(-1)));
  const files = await dataOf(patient, patient);
  expect(new Set(JSON.parse(files['data/journalEntry.json']).map(({ id }) => id)).size).toBe(451);
  expect(files['MISSING.txt']).toContain(`files/caseScan/${patient.scan.id}/`);
});

test('rows in the trash and list preferences are in it, and only their own', async () => {
  const [dee, eve] = [await patientWith('dee'), await patientWith('eve')];
  for (const { scan } of [dee, eve]) expect(outcome(await admin.delete(`/case-note/${scan.caseNoteId}`))).toBe('200');
  const views = [{ name: 'dee-view', query: 'q=calm' }];
  expect(outcome(await dee.put('/preferences/journalEntry', { views }))).toBe('200');
  const files = await dataOf(dee, dee);
  const inTrashSince = expect.stringMatching(/^\d{4}-/);
  expect(JSON.parse(files['data/caseNote.json'])).toMatchObject([{ text: 'dee-note', inTrashSince }]);
  expect(files[JSON.parse(files['data/caseScan.json'])[0].scan.path]).toBe('dee-scan');
  expect(JSON.parse(files['data/preferences.json'])).toEqual([{ list: 'journalEntry', value: { views } }]);
  for (const text of ['dee-note', 'In the trash since', 'dee-view']) expect(files['index.html']).toContain(text);
  expect(allOf(files)).not.toMatch(/eve-|dee-verdict/);
  expect(allOf(await dataOf(eve, eve))).not.toContain('dee-');
});
