import { insertMany, type Work } from 'haven-console/server';
import { BUILT_IN_SCOPES, type BuiltIn } from './rights';

export async function ensureBuiltInProfiles(work: Work): Promise<void> {
  const existing = await work.db.selectFrom('permissionProfile').select('builtIn').execute();
  const missing = (Object.keys(BUILT_IN_SCOPES) as BuiltIn[]).filter(
    (name) => !existing.some(({ builtIn }) => builtIn === name),
  );
  await insertMany(
    work,
    'permissionProfile',
    missing.map((name) => ({ name, builtIn: name, scope: BUILT_IN_SCOPES[name] })),
  );
}
