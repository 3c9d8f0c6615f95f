import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { ADMIN, form, signIn } from '../support/api';
import { launch, testFolder } from '../support/installations';
import { picture } from '../support/media';
import { runCommand } from '../support/process';

/** Packs and unpacks as npm does, but links the native modules, which could take minutes to compile. */
function install() {
  const [source, target] = [testFolder(), testFolder()];
  for (const name of ['dist', 'docs', 'scripts']) cpSync(name, join(source, name), { recursive: true });
  // The build is done, so the copy needs no `prepare`.
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  execFileSync('npm', ['pack', '--offline', '--silent', '--pack-destination', target], { cwd: source });
  execFileSync('tar', ['-xzf', `${manifest.name}-${manifest.version}.tgz`], { cwd: target });
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(target, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join('node_modules', name)), link);
  }
  return join(target, 'package');
}

test('the package serves console and API outside the checkout, with its dependencies alone', async () => {
  const folder = install();
  expect(readdirSync(folder).sort()).toEqual(['dist', 'package.json']);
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
  const settings = readFileSync('src/engine/server/core/settings.ts', 'utf8').match(/(?<=^ {2})[A-Z][A-Z\d_]+(?=:)/gm);
  const manual = readFileSync('docs/operations.md', 'utf8');
  expect(settings).toContain('DATABASE_URL');
  expect(settings.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
