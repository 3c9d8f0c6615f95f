import { rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DerivedKeys } from '../../src/engine/server/core/derived-keys';
import { readSettings } from '../../src/engine/server/core/settings';
import { rotation } from '../../src/engine/server/features/rotation';
import { serve } from '../../src/engine/server/serve';
import { project } from '../../src/generated/project';
import { ADMIN, signIn } from '../support/api';
import { freshEnvironment } from '../support/environment';

const OLD_KEY = 'the first key, of thirty-two characters or more';
const NEW_KEY = 'another key of thirty-two characters or more';

test('a replaced key cannot test guesses at what a sealed field used to hold', async () => {
  const environment = await freshEnvironment({ SECRET_KEY: OLD_KEY });
  onTestFinished(() => rmSync(environment.DATA_DIR, { recursive: true, force: true }));
  const settingsWith = (changed) => readSettings(project, { ...environment, ...changed });

  /** Makes an entry and changes it. Gives the hashes that are kept then. */
  async function hashesAfterEdit(SECRET_KEY) {
    const { app, port, stop } = await serve(project, settingsWith({ SECRET_KEY }));
    try {
      const admin = await signIn(`http://127.0.0.1:${port}`, ADMIN);
      const { id } = await admin.create('/journal-entries', { emotion: 'Shame' });
      await admin.put(`/journal-entries/${id}`, { emotion: 'Calm' });
      return await app.store.db.selectFrom('formerValue').selectAll().where('entity', '=', 'journalEntry').execute();
    } finally {
      await stop();
    }
  }
  const isGuessed = ({ recordId, hashes }) =>
    new DerivedKeys(OLD_KEY)
      .sign('former-value', JSON.stringify(['journalEntry', recordId, 'emotion', 'Shame']))
      .startsWith(JSON.parse(hashes).emotion);

  expect((await hashesAfterEdit(OLD_KEY)).map(isGuessed)).toEqual([true]);
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => printed.mockRestore());
  await rotation.commands['rotate-key'].run({ project, settings: settingsWith({ NEW_SECRET_KEY: NEW_KEY }) });
  expect((await hashesAfterEdit(NEW_KEY)).map(isGuessed)).toEqual([false]);
});
