import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { settingNames } from '../../src/engine/server/core/settings';
import { project } from '../../src/generated/project';
import { ADMIN, form, signIn } from '../support/api';
import { launch, testFolder } from '../support/installations';
import { picture } from '../support/media';
import { installPackage } from '../support/package';
import { runCommand } from '../support/process';

test('the package serves console and API outside the checkout, with its dependencies alone', async () => {
  const folder = installPackage(testFolder(), Object.keys(manifest.dependencies));
  expect(readdirSync(folder).sort()).toEqual([
    'CHANGELOG.md',
    'bin',
    'dist',
    'docs',
    'openapi',
    'package.json',
    'src',
    'template',
    'tsconfig.json',
  ]);
  expect(
    readdirSync(folder, { recursive: true }).filter(
      (file) => /\.(test|spec)\./.test(file) && !file.startsWith('template'),
    ),
  ).toEqual([]);
  const cli = join(folder, manifest.bin['haven-console']);
  expect(readFileSync(cli, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(await runCommand({}, ['--version'], { cli })).toEqual({ code: 0, output: `${manifest.version}\n` });
  const { output: help } = await runCommand({}, ['--help'], { cli });
  for (const name of ['serve', 'backup', 'restore', 'verify-audit', 'reset-admin'])
    expect(help).toContain(`  ${name} `);
  expect(await runCommand({}, ['bakup'], { cli })).toEqual({ code: 1, output: expect.stringContaining('no command') });

  const server = await launch({}, { cli });
  const [, script] = /src="(.+?)"/.exec(await (await fetch(`${server.url}/emotions`)).text());
  expect((await fetch(server.url + script)).headers.get('content-type')).toContain('javascript');
  const admin = await signIn(server.url, ADMIN);
  await admin.create('/gallery', form({ title: 'Packed', image: await picture() }));
  expect((await admin.get('/event-viewer?q=packed')).response.totalItems).toBe(1);
  const backup = await runCommand(server.environment, ['backup'], { cli, cwd: testFolder() });
  expect(backup).toEqual({ code: 0, output: expect.stringMatching(/2 files to .*haven-backup-\d+T\d+Z\.tar/) });
});

test('the manual names every setting', () => {
  const settings = settingNames(project);
  const manual = readFileSync('docs/operations.md', 'utf8');
  expect(settings).toContain('DATABASE_URL');
  expect(settings.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
