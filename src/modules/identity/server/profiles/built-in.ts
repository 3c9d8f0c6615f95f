import { BUILT_IN_SCOPES, type BuiltIn } from '../../access/profiles';
import type { Work } from '../../core/work';
import { insertMany } from '../../resource/typed';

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
