/** A server whose journal holds ENTRIES entries. With UNSEALED, it is the same entity with its text left open and indexed. */
import { randomInt } from 'node:crypto';
import { derivePassword } from '../../../src/engine/contract/password';
import type { Step } from '../../../src/engine/contract/storage';
import { SYSTEM } from '../../../src/engine/server/access/actor';
import { readSettings } from '../../../src/engine/server/core/settings';
import { write } from '../../../src/engine/server/core/work';
import { insertRows } from '../../../src/engine/server/resource/save';
import { serve } from '../../../src/engine/server/serve';
import { project } from '../../../src/generated/project';
import { hashPassword } from '../../../src/modules/identity/server/session/passwords';
import { ADMIN } from './server';

const ENTRIES = Number(process.env.ENTRIES);
const PATIENTS = 500;
/** Ten patients of 500, which at 100,000 entries is 2,000 of them. */
const CASELOAD = 10;
const BATCH = 500;

const WORDS =
  'calm tired morning work sister walk anxious sleep dinner meeting breathing rain quiet angry hopeful'.split(' ');
const words = (count: number): string[] => Array.from({ length: count }, () => WORDS[randomInt(WORDS.length)] ?? '');

const unsealed = <T>(value: T): T =>
  JSON.parse(
    JSON.stringify(value, (key, inner: unknown) => (key === 'sealed' && inner === true ? undefined : inner)),
  ) as T;

const indexAgain: Step[] = [{ op: 'createTextIndex', table: 'journalEntry' }];
const served = process.env.UNSEALED
  ? {
      ...project,
      catalog: unsealed(project.catalog),
      migrations: [...unsealed(project.migrations), { name: '99999999999999_index', steps: indexAgain }],
    }
  : project;

const { app, port } = await serve(served, readSettings(served, process.env));
const insert = (name: string, rows: Record<string, unknown>[]): Promise<{ id: number }[]> =>
  write({ app, actor: SYSTEM }, (work) => insertRows(work, app.entity(name), rows));

const email = 'therapist@example.org';
const passwordHash = await hashPassword(derivePassword(email, ADMIN.password));
const { roles } = app.catalog.access;
const person = { firstName: 'Sam', lastName: 'Reed', active: true };
const [therapist] = await insert('user', [{ ...person, email, passwordHash, roleId: roles.therapist?.id }]);
const patients = await insert(
  'user',
  Array.from({ length: PATIENTS }, (_, index) => ({
    ...person,
    email: `patient${index}@example.org`,
    roleId: roles.user?.id,
    therapistId: index < CASELOAD ? therapist?.id : null,
  })),
);
for (let made = 0; made < ENTRIES; made += BATCH) {
  const entries = Array.from({ length: BATCH }, (_, index) => ({
    userId: patients[(made + index) % PATIENTS]?.id,
    emotion: words(1).join(),
    feel: JSON.stringify(words(2)),
    bodysensation: JSON.stringify(words(1)),
    whatINeed: JSON.stringify(words(1)),
    description: [...words(25), randomInt(50) === 0 ? 'lighthouse' : ''].join(' '),
  }));
  await insert('journalEntry', entries);
}
await app.store.analyze();
console.log(`running at http://127.0.0.1:${port}`);
