import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ADMIN, signIn } from '../support/api';
import { contentsOf, emptyOn, launch, SECRET_KEY, testFolder, testOn } from '../support/installations';
import { runCommand } from '../support/process';
import { workshop } from '../support/workshop';

/** This program with further entities, and so with one more migration. */
const newer = workshop();

async function stoppedInstallation() {
  const server = await launch({ SECRET_KEY });
  await (await signIn(server.url, ADMIN)).create('/emotion', { title: 'Joy' });
  await server.kill();
  return server.environment;
}

test('SQLite is copied before a migration, and the copy takes an upgrade back', async () => {
  const environment = await stoppedInstallation();
  const before = await contentsOf(environment);
  const backups = join(environment.DATA_DIR, 'backups');
  expect(existsSync(backups)).toBe(false);

  const upgraded = await launch(environment, newer);
  await upgraded.kill();
  const [copy] = readdirSync(backups);
  expect(upgraded.output).toContain(join(backups, copy));
  expect((await runCommand(environment, [])).output).toContain('The database is newer than this program');

  renameSync(join(backups, copy), join(environment.DATA_DIR, 'haven.sqlite'));
  expect(await contentsOf(environment)).toEqual(before);
});

testOn('postgres')('an older backup is migrated as it is restored, and a newer one is refused', async () => {
  const [old, later] = ['old.tar', 'later.tar'].map((name) => join(testFolder(), name));
  const source = await stoppedInstallation();
  expect(await runCommand(source, ['backup', old], newer)).toMatchObject({ code: 0 });
  expect(existsSync(join(source.DATA_DIR, 'backups'))).toBe(false);

  const target = await emptyOn('postgres');
  expect(await runCommand(target, ['restore', old], newer)).toMatchObject({ code: 0 });
  const admin = await signIn((await launch(target, newer)).url, ADMIN);
  const [{ id: emotionId }] = (await admin.get('/emotion')).response.rows;
  await admin.create('/breathing-exercise', { title: 'Box', emotionId });

  await runCommand(target, ['backup', later], newer);
  expect((await runCommand(await emptyOn('sqlite'), ['restore', later])).output).toContain('The backup is newer');
});
