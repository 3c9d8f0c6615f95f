import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { copyBeforeMigration } from '../../src/engine/server/store/safety-copy';
import { trigramsOf } from '../../src/engine/server/store/text-sample';
import { ADMIN, apiClient, form, signIn } from '../support/api';
import { enrolSms } from '../support/factors';
import { eventually, launch, testFolder } from '../support/installations';
import { mp4, picture } from '../support/media';
import { nextMessage } from '../support/outbox';
import { addAccount } from '../support/people';
import { freePort } from '../support/ports';
import { hasModule } from '../support/project';

const RELEASE = resolve('tests/fixtures/releases/0.1.0');

const namesIn = (folder) => ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })];
const openToOthers = (folder) => namesIn(folder).filter((name) => statSync(join(folder, name)).mode & 0o077);

function filesHolding(folder, texts) {
  return namesIn(folder)
    .filter((name) => statSync(join(folder, name)).isFile())
    .flatMap((name) => {
      const bytes = readFileSync(join(folder, name));
      return texts.filter((text) => bytes.includes(text)).map((text) => `${name}: ${text}`);
    });
}

/** Georgian has no case, and nothing else in an installation is written in it. */
const WORDS = {
  firstName: 'თამარი',
  lastName: 'ბერიძე',
  entry: 'მარტოობა',
  edited: 'სიხარული',
  deleted: 'შფოთვა',
  comment: 'იმედგაცრუება',
  notes: 'საიდუმლო',
  chat: 'გამარჯობა',
  view: 'ჩანაწერები',
  file: 'პორტრეტი',
};

test('nothing of an erased person is in any file, while the server runs and after it has stopped', async () => {
  const DATA_DIR = testFolder();
  execFileSync('tar', ['-xzf', join(RELEASE, 'data.tar.gz')], { cwd: DATA_DIR });
  const server = await launch({ DATA_DIR });
  const admin = await signIn(server.url, JSON.parse(readFileSync(join(RELEASE, 'account.json'), 'utf8')));

  const therapist = await addAccount(server, admin, { roleId: 3 });
  const email = 'zebulon@example.org';
  await admin.create('/invitation', { email });
  const { firstName, lastName } = WORDS;
  const person = { firstName, lastName, email, phoneNumber: '2025550177', roleId: 2, therapistId: therapist.user.id };
  const account = await addAccount(server, admin, person);
  const gone = apiClient(server.url, account.token, { 'idempotency-key': 'k' });
  const put = async (path, body) => expect((await gone.put(path, body)).status).toBe(200);
  await put(`/user/${account.user.id}`, form({ avatar: await picture(`${WORDS.file}.png`) }));
  await gone.create('/emotion', { title: 'Made by them' });
  const entry = await gone.create('/journal-entries', { emotion: 'Joy', description: WORDS.entry.repeat(60) });
  await put(`/journal-entries/${entry.id}`, { description: WORDS.edited });
  await gone.delete(`/journal-entries/${(await account.create('/journal-entries', { emotion: WORDS.deleted })).id}`);
  await therapist.create('/comments', { journalEntryId: entry.id, comment: WORDS.comment });
  await gone.create(`/journal-entries/${entry.id}/share`, { notes: WORDS.notes });
  const chat = await gone.create('/chat', { memberIds: [therapist.user.id] });
  await gone.create(`/chat/${chat.id}/messages`, { message: WORDS.chat });
  if (hasModule('scans')) await gone.create('/report', { format: 'csv', parameters: { q: WORDS.view } });
  await apiClient(server.url).create('/user/forgot-password', { email });
  await nextMessage(server, email);
  const { phoneNumber } = await enrolSms(server, account);

  const traces = [...Object.values(WORDS).flatMap(trigramsOf), 'zebulon', '2025550177', phoneNumber];
  const copy = copyBeforeMigration(DATA_DIR, '20300101000000_later');
  expect(filesHolding(dirname(copy), [firstName, lastName, email])).toHaveLength(3);
  expect((await admin.delete(`/user/${account.user.id}`)).status).toBe(200);
  await eventually(() => expect(filesHolding(DATA_DIR, traces)).toEqual([]));
  expect(readdirSync(join(DATA_DIR, 'backups'))).toEqual([]);
  await server.kill();
  expect(filesHolding(DATA_DIR, traces)).toEqual([]);
});

test("every file is its owner's alone, in a folder that was made by hand and in one that was open", async () => {
  const DATA_DIR = testFolder();
  chmodSync(DATA_DIR, 0o755);
  const server = await launch({ DATA_DIR });
  const admin = await signIn(server.url, ADMIN);
  await admin.create('/video', form({ title: 'Clip', video: new File([mp4(5000)], 'clip.mp4') }));
  await admin.create('/invitation', { email: 'guest@example.org' });
  await nextMessage(server, 'guest@example.org');
  expect(openToOthers(DATA_DIR)).toEqual([]);

  await server.kill('SIGKILL');
  execFileSync('chmod', ['-R', 'go+rX', DATA_DIR]);
  await server.start();
  expect(openToOthers(DATA_DIR)).toEqual([]);

  writeFileSync(join(DATA_DIR, 'not-ours.txt'), '');
  execFileSync('chmod', ['-R', 'go+rX', DATA_DIR]);
  await server.restart();
  expect(openToOthers(DATA_DIR)).toEqual(['.', 'not-ours.txt']);
});

test('the first answer of the health check means that the administrator can sign in', async () => {
  const PORT = String(await freePort());
  const starting = launch({ PORT });
  const origin = `http://127.0.0.1:${PORT}`;
  await expect.poll(async () => (await fetch(`${origin}/healthz`)).status, { interval: 5, timeout: 60_000 }).toBe(200);
  await signIn(origin, ADMIN).finally(() => starting);
});
