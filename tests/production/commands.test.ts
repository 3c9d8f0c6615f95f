/** The operator's commands, as the built program runs them beside a live server. */
import { project } from '../../src/generated/project';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { derivePassword } from '../../src/engine/contract/password';
import { closeApp, openApp } from '../../src/engine/server/core/app';
import { readSettings } from '../../src/engine/server/core/settings';
import { ADMIN, apiClient, signIn } from '../support/api';
import { emptyOn, launch, testFolder, testOn } from '../support/installations';
import { linkIn } from '../support/outbox';
import { builtInProfile, person } from '../support/people';
import { runCommand } from '../support/process';

describe.each(['sqlite', 'postgres'])('on %s', (database) => {
  testOn(database)('reset-admin finds the one administrator, signs them out and prints a link that works', async () => {
    const server = await launch(await emptyOn(database));
    const admin = await signIn(server.url, ADMIN);
    await admin.create('/user', person({ roleId: 2, profileId: (await builtInProfile(admin, 'editor')).id }));
    const run = (...args) => runCommand({ ...server.environment, PUBLIC_URL: server.url }, ['reset-admin', ...args]);
    expect(await run('nobody@example.org')).toEqual({
      code: 1,
      output: `nobody@example.org is not an administrator. Name one of these:\n  ${ADMIN.email}\n`,
    });

    const { code, output } = await run();
    expect([code, (await admin.get('/permissions')).status]).toEqual([0, 401]);
    await expect(signIn(server.url, ADMIN)).rejects.toThrow('INVALID_CREDENTIALS');
    const [link, fresh] = [new URL(linkIn(output)), { ...ADMIN, password: 'Another-horse-8' }];
    await apiClient(link.origin).create('/user/reset-password', {
      token: link.searchParams.get('token'),
      email: fresh.email,
      password: derivePassword(fresh.email, fresh.password),
    });
    expect((await (await signIn(server.url, fresh)).get('/permissions')).response.administrator).toBe(true);
  });

  testOn(database)('verify-audit names a cut tail and an altered event, and says so with its exit code', async () => {
    const server = await launch(await emptyOn(database));
    const { eventId, checkpoint } = (await (await signIn(server.url, ADMIN)).get('/event-viewer/checkpoint')).response;
    const file = join(testFolder(), 'haven.log');
    writeFileSync(file, `before ${checkpoint} after\n`);
    async function verdict(...args) {
      const { code, output } = await runCommand(server.environment, ['verify-audit', ...args]);
      return `${code} ${output.split('\n')[0]}`;
    }
    async function tamper(change) {
      const app = await openApp({ ...project, features: [] }, readSettings(project, server.environment));
      await app.store.transaction(change).finally(() => closeApp(app));
    }
    expect(await verdict('--checkpoint', file)).toBe(`0 The trail is intact: ${eventId} events.`);

    await tamper(async (db) => {
      for (const table of ['systemEvent', 'eventLink']) await db.deleteFrom(table).where('id', '=', eventId).execute();
    });
    expect(await verdict()).toBe(`0 The trail is intact: ${eventId - 1} events.`);
    expect(await verdict('--checkpoint', file)).toBe(`1 The trail is broken. Event ${eventId} was removed.`);

    await tamper((db) => db.updateTable('systemEvent').set({ description: 'Nothing' }).where('id', '=', 2).execute());
    expect(await verdict()).toBe('1 The trail is broken. Event 2 was altered, moved or forged.');
  });
});
