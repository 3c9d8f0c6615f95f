import { insertMany, type Work } from 'haven-console/server';
import type { BuiltIn, Profile } from './rights';

export async function ensureBuiltInProfiles(work: Work): Promise<void> {
  await work.guard('built-in profiles');
  const existing = await work.db.selectFrom('permissionProfile').select('builtIn').execute();
  const missing = Object.entries(work.app.catalog.access.profiles).filter(
    ([name]) => !existing.some(({ builtIn }) => builtIn === name),
  );
  await insertMany(
    work,
    'permissionProfile',
    missing.map(([name, { scope }]) => ({ name, builtIn: name as BuiltIn, scope: scope as Profile['scope'] })),
  );
}
