/** `rotate-key`. One transaction puts every key under the new secret. Sealing the rows anew is then what any start does. */
import { join } from 'node:path';
import { SYSTEM } from '../../access/actor';
import { closeApp, openApp, type App } from '../../core/app';
import { occupyDataFolder } from '../../core/data-folder';
import { DerivedKeys } from '../../core/derived-keys';
import type { Command, Feature } from '../../core/feature';
import { DATA_KEY, FORMER_SECRET, keptSeries, newKey, WrongSecret } from '../../core/keyring';
import { NEXT_SECRET_FILE, secretOf, writeSecret } from '../../core/secret';
import { StartupError } from '../../core/startup-error';
import { write, type Work } from '../../core/work';
import { untyped } from '../../store/database';
import { removeSafetyCopies } from '../../store/safety-copy';

async function replaceSecret({ app, db, record }: Work, former: string, next: string): Promise<void> {
  const { keys, features, seals } = app;
  const wrapping = new DerivedKeys(next);
  const retiring = features.flatMap(({ rotatedKeys = [] }) => rotatedKeys);
  for (const { id, name, sealed } of await db.selectFrom('keyring').selectAll().execute()) {
    const keptAs = retiring.includes(name) ? `${name}:until:${Date.now()}` : name;
    const values = { name: keptAs, sealed: wrapping.seal(keptAs, keys.present.unseal(name, sealed)) };
    await db.updateTable('keyring').set(values).where('id', '=', id).execute();
  }
  const added = {
    [`${FORMER_SECRET}:${keys.generations.length}`]: former,
    [`${DATA_KEY}:${seals.keys.version + 1}`]: newKey(),
  };
  for (const [name, key] of Object.entries(added))
    await db
      .insertInto('keyring')
      .values({ name, sealed: wrapping.seal(name, key) })
      .execute();
  // With the old key, these hashes would confirm guesses at what a sealed field held.
  await db.deleteFrom('formerValue').execute();
  await db.updateTable('sealProgress').set({ hasLeftTraces: true }).execute();
  app.store.noteErasure();
  record({ action: 'update', category: 'operations', description: 'Replaced the secret key' });
}

async function changeOver(app: App, next: string): Promise<void> {
  const { settings, store, catalog } = app;
  const present = await secretOf(settings, store.db);
  if (present === next) return;
  if (!(await untyped(store.db).selectFrom(catalog.access.accounts).select('id').limit(1).executeTakeFirst()))
    throw new StartupError(
      'This database has no account, so it is not the one that you mean. Check DATA_DIR and DATABASE_URL.',
    );
  if ((await keptSeries(store.db, app.keys.present, FORMER_SECRET)).includes(next))
    throw new StartupError("NEW_SECRET_KEY has been this data's key before. Choose another.");
  if (app.peers && !(await app.peers.isAlone()))
    throw new StartupError('A server or a backup is using this database. Stop every server first.');
  if (!settings.SECRET_KEY) writeSecret(join(settings.DATA_DIR, NEXT_SECRET_FILE), next);
  await write({ app, actor: SYSTEM }, (work) => replaceSecret(work, present, next), { apart: true });
  await removeSafetyCopies(settings.DATA_DIR);
}

const rotateKey: Command = {
  usage: '',
  summary: 'Replace the secret key by NEW_SECRET_KEY, and seal the data anew. Stop every server first.',
  async run({ project, settings }) {
    const { NEW_SECRET_KEY: next, SECRET_KEY } = settings;
    if (!next) throw new StartupError('Set NEW_SECRET_KEY to the new key, of 32 characters or more.');
    const leave = await occupyDataFolder(settings);
    try {
      // If the old key no longer fits, an earlier run has come as far as that.
      const app = await openApp(project, settings).catch((error: unknown) => {
        if (!(error instanceof WrongSecret)) throw error;
      });
      if (app) await changeOver(app, next).finally(() => closeApp(app));
      await closeApp(await openApp(project, { ...settings, SECRET_KEY: SECRET_KEY && next }));
    } finally {
      await leave();
    }
    const step = SECRET_KEY ? 'Set SECRET_KEY to it on every server' : "It is in the data folder's secret.key";
    console.log(`The data is now under the new key. ${step}. Earlier backups still need the old one.`);
    return 0;
  },
};

export const rotation: Feature = { commands: { 'rotate-key': rotateKey } };
