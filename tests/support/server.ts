import { ROLE } from '../../src/generated/roles';
import { rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { derivePassword } from '../../src/engine/contract/password';
import { SYSTEM } from '../../src/engine/server/access/actor';
import { readSettings } from '../../src/engine/server/core/settings';
import { write } from '../../src/engine/server/core/work';
import { insertOne } from '../../src/engine/server/resource/typed';
import { project } from '../../src/generated/project';
import { serve } from '../../src/engine/server/serve';
import { hashPassword } from '../../src/modules/identity/server/session/passwords';
import { ADMIN, apiClient, signIn } from './api';
import { freshEnvironment } from './environment';
import { migratedDatabase } from './migrated-database';

let accounts = 0;

/** The real server in this process, on a new database, with its administrator signed in. `described` changes the project. */
export async function startServer(overrides = {}, { described, ...options } = {}) {
  const served = { ...project, ...described };
  const environment = await freshEnvironment(overrides, described ? undefined : migratedDatabase);
  let running = await serve(served, readSettings(served, environment), options);
  const origin = () => `http://127.0.0.1:${running.port}`;
  const asSystem = (run) => write({ app: running.app, actor: SYSTEM }, run);
  return {
    environment,
    get app() {
      return running.app;
    },
    get url() {
      return origin();
    },
    anonymous: apiClient(origin),
    admin: environment.ADMIN_EMAIL && !options.demo ? await signIn(origin, ADMIN) : undefined,
    asSystem,
    /** Makes an account with a built-in profile, and signs it in. */
    async signInAs(profile, values = {}) {
      const account = { email: values.email ?? `${profile}${++accounts}@example.org`, password: ADMIN.password };
      const passwordHash = await hashPassword(derivePassword(account.email, account.password));
      await asSystem(async (work) => {
        const { id } = await work.db
          .selectFrom('permissionProfile')
          .select('id')
          .where('builtIn', '=', profile)
          .executeTakeFirstOrThrow();
        const person = {
          firstName: 'Sam',
          lastName: profile,
          email: account.email,
          roleId: ROLE[profile] ?? ROLE.admin,
        };
        await insertOne(work, 'user', { ...person, profileId: id, active: true, passwordHash, ...values });
      });
      return signIn(origin, account);
    },
    async restart(changed = {}, redescribed = described) {
      await running.stop();
      const next = { ...project, ...redescribed };
      running = await serve(next, readSettings(next, { ...environment, ...changed }), options);
    },
    async stop() {
      await running.stop();
      rmSync(environment.DATA_DIR, { recursive: true, force: true });
    },
  };
}

/** One server for a whole test file: `const server = await serverForFile()`. */
export async function serverForFile(overrides = {}, options = {}) {
  const server = await startServer(overrides, options);
  afterAll(() => server.stop());
  return server;
}
