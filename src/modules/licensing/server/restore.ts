/** A license's file outlives the trash, so a deleted license is kept apart until that file brings it back. */
import {
  conflict,
  daysFromNow,
  everyRow,
  existingIds,
  guardTrash,
  insertMany,
  insertOne,
  reachedRow,
  SYSTEM,
  TRASH_DAYS,
  write,
  type App,
  type Stored,
  type SystemEvent,
  type Work,
} from 'haven-console/server';
import { keptInTrail, type Kept } from './from-trail';
import type { Terms } from './license-file';
import { eventsOn } from './trail';

type License = Stored<'license'>;

interface Outcome {
  license: License;
  restored: boolean;
  fromFile: boolean;
}

export async function keepDeleted({ db }: Work, license: License): Promise<void> {
  const instances = db.selectFrom('licenseInstance').selectAll().where('licenseId', '=', license.id).orderBy('id');
  const kept: Kept = { license, instances: await instances.execute() };
  await db
    .insertInto('deletedLicense')
    .values({ serial: license.serial, content: JSON.stringify(kept), detailsKeptUntil: daysFromNow(TRASH_DAYS) })
    .execute();
}

const isDetail = (column: string): boolean => ['host', 'ipaddress'].includes(column) || column.includes('__');

/** The search and key columns repeat the details, and are made anew when the row is stored. */
const withoutDetails = (instance: Kept['instances'][number]): Kept['instances'][number] =>
  Object.fromEntries(Object.entries(instance).filter(([column]) => !isDetail(column))) as typeof instance;

/** Seats and revocations need only a machine's id. Its host and address may name a person, so they go as the trash does. */
export const forgetMachineDetails = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async ({ db }) => {
    const due = db.selectFrom('deletedLicense').where('detailsKeptUntil', '<', new Date().toISOString());
    for (const { id, content } of await due.select(['id', 'content']).execute()) {
      const { license, instances } = JSON.parse(content) as Kept;
      const kept: Kept = { license, instances: instances.map(withoutDetails) };
      await db
        .updateTable('deletedLicense')
        .set({ content: JSON.stringify(kept), detailsKeptUntil: null })
        .where('id', '=', id)
        .execute();
    }
  });

async function takeKept({ db }: Work, serial: string): Promise<Kept | undefined> {
  const found = await db
    .deleteFrom('deletedLicense')
    .where('serial', '=', serial)
    .returning('content')
    .executeTakeFirst();
  return found && (JSON.parse(found.content) as Kept);
}

/** The file's id is used only if this database gave it to this license: one restored from a backup may not have. */
async function keptInFile({ db }: Work, terms: Terms): Promise<Kept> {
  const { licenseId, serial, instanceLimit, expiryDate, attributes } = terms;
  const isOwnId = (await eventsOn(db, 'license', licenseId)).some(({ changes }) => changes?.includes(serial));
  const license = { serial, instanceLimit, expiryDate, attributes: JSON.stringify(attributes) };
  return { license: { ...license, ...(isOwnId && { id: licenseId }) }, instances: [] };
}

const exists = async ({ app, db }: Work, entity: string, id: number): Promise<boolean> =>
  (await existingIds(everyRow(db, app.entity(entity)), [id])).size > 0;

const asRestoring = (work: Work): Work => ({
  ...work,
  record: (event: SystemEvent) =>
    work.record({ ...event, action: 'restore', description: event.description.replace(/^Created/, 'Restored') }),
});

/** An old file never undoes a later change: a license stays as it is, or comes back as it was when it was deleted. */
export async function restoreLicense(work: Work, terms: Terms): Promise<Outcome> {
  const { db } = work;
  await guardTrash(work);
  const known = await db.selectFrom('license').select('id').where('serial', '=', terms.serial).executeTakeFirst();
  if (known) return { license: await reachedRow(work, 'license', known.id), restored: false, fromFile: false };
  const software = await db
    .selectFrom('software')
    .select('id')
    .where('guid', '=', terms.software.guid)
    .executeTakeFirst();
  if (!software || !(await exists(work, 'client', terms.client.id))) throw conflict('LICENSE_OWNER_DELETED');

  const kept = (await takeKept(work, terms.serial)) ?? (await keptInTrail(db, terms));
  const { license, instances } = kept ?? (await keptInFile(work, terms));
  const { id } = await insertOne(asRestoring(work), 'license', {
    ...license,
    clientId: terms.client.id,
    softwareId: software.id,
    templateId:
      license.templateId && (await exists(work, 'licenseTemplate', license.templateId)) ? license.templateId : null,
    updatedAt: undefined,
  });
  const asTheyWere = instances.map((instance) => ({ ...instance, updatedAt: undefined }));
  await insertMany(asRestoring(work), 'licenseInstance', asTheyWere);
  // Undoes the write if the license is out of the caller's reach.
  return { license: await reachedRow(work, 'license', id), restored: true, fromFile: !kept };
}
