/** The large and the small installation on each database. They take minutes to fill, so they are kept between runs. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROLE } from 'haven-console/roles';
import { sql } from 'kysely';
import { derivePassword } from '../../../src/engine/contract/password';
import { SYSTEM } from '../../../src/engine/server/access/actor';
import { closeApp, type App } from '../../../src/engine/server/core/app';
import { readSettings } from '../../../src/engine/server/core/settings';
import { write } from '../../../src/engine/server/core/work';
import { insertOne, updateOne } from '../../../src/engine/server/resource/typed';
import { openInstallation } from '../../../src/engine/server/serve';
import { migrations } from '../../../src/generated/migrations';
import { project } from '../../../src/generated/project';
import { hashPassword } from '../../../src/modules/identity/server/session/passwords';
import { startPostgres } from '../../postgres';
import { addSample } from '../../sample/add';
import { ADMIN } from './server';

export const THERAPIST = 'therapist@example.org';

/** With the events of its users and scans, the large size has 1,300,000 events. */
const LARGE = { users: 100_000, scans: 1_000_000, events: 200_000 };

const SCALES = { large: Number(process.env.BENCH_SCALE ?? 1), small: Number(process.env.BENCH_SCALE ?? 1) / 100 };

export interface Installation {
  dialect: 'sqlite' | 'postgres';
  settings: Record<string, string>;
  close(): void;
}

/** A therapist who can sign in, with a hundred users. */
async function addTherapist(app: App): Promise<void> {
  const passwordHash = await hashPassword(derivePassword(THERAPIST, ADMIN.password));
  await write({ app, actor: SYSTEM }, async (work) => {
    const person = {
      firstName: 'Thea',
      lastName: 'Rowan',
      email: THERAPIST,
      roleId: ROLE.therapist,
      active: true,
      passwordHash,
    };
    const { id: therapistId } = await insertOne(work, 'user', person);
    const users = await work.db.selectFrom('user').select('id').where('roleId', '=', ROLE.user).limit(100).execute();
    for (const { id } of users) await updateOne(work, 'user', id, { therapistId });
  });
}

async function fill(settings: Record<string, string>, scale: number): Promise<void> {
  const app = await openInstallation(project, readSettings(project, { ...settings, LOG_LEVEL: 'error' }));
  const amounts = { users: LARGE.users * scale, scans: LARGE.scans * scale, events: LARGE.events * scale };
  await addSample(
    app,
    amounts,
    (what, done) => done % 100_000 === 0 && console.error(`${app.store.dialect}: ${done} ${what}`),
  );
  await addTherapist(app);
  // What autovacuum would have done by the time that a real table had grown so.
  if (app.store.dialect === 'postgres') await sql`vacuum analyze`.execute(app.store.db);
  await closeApp(app);
}

export async function installation(dialect: Installation['dialect'], size: keyof typeof SCALES): Promise<Installation> {
  // A kept installation takes later migrations when it is next started.
  const version = createHash('sha256')
    .update(JSON.stringify([migrations[0]?.steps, SCALES[size]]))
    .digest('hex')
    .slice(0, 10);
  const folder = join(tmpdir(), 'haven-bench', `${dialect}-${version}`);
  const filled = join(folder, 'filled');
  if (!existsSync(filled)) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const postgres = dialect === 'postgres' ? await startPostgres({ keptIn: join(folder, 'postgres') }) : undefined;
  if (dialect === 'postgres' && !postgres)
    throw new Error('This benchmark needs PostgreSQL: apt-get install postgresql');
  const settings = {
    DATA_DIR: join(folder, 'data'),
    ...(postgres && { DATABASE_URL: postgres.url, SECRET_KEY: 'the key of a benchmark, and of nothing else' }),
  };
  if (!existsSync(filled)) await fill(settings, SCALES[size]);
  writeFileSync(filled, '');
  return { dialect, settings, close: () => postgres?.stop() };
}
