import { readFile } from 'node:fs/promises';
import { create as contentDisposition } from 'content-disposition';
import { conflict } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { recordEvent, write, type Reader, type Work } from '../../core/work';
import { reachedRow, recordOf } from '../../resource/changes';
import { insertOne } from '../../resource/typed';
import type { Stored } from '../../store/database';
import { isMachine } from '../clients/machine';
import { secretOf, verificationKey } from './crypto';
import { fillDemo } from './demo';
import { readLicenseFile, writeLicenseFile, type Terms } from './license-file';
import { instanceRules, licenseRules, templateRules } from './rules';
import { activateLicense, checkLicense, licenseOfMachine, releaseLicense } from './seats';

const recordHandover = (caller: Reader, objectType: string, objectId: number, description: string): Promise<void> =>
  recordEvent(caller, { action: 'download', category: 'licensing', description, objectType, objectId });

async function issue(caller: Reader, id: number): Promise<{ fileName: string; bytes: Buffer }> {
  const license = await (isMachine(caller.actor) ? licenseOfMachine(caller, id) : reachedRow(caller, 'license', id));
  const bytes = await writeLicenseFile(caller, license);
  await recordHandover(caller, 'license', id, `Issued the file of License ${license.serial}`);
  return { fileName: `license-${license.serial}.zip`, bytes };
}

/** A license that exists stays as it is: an old file must not undo a later change. */
async function restore(work: Work, terms: Terms): Promise<Stored<'license'>> {
  const { db } = work;
  const { serial, instanceLimit, expiryDate } = terms;
  const known = await db.selectFrom('license').select('id').where('serial', '=', serial).executeTakeFirst();
  if (known) return reachedRow(work, 'license', known.id);
  const client = await db.selectFrom('client').select('id').where('id', '=', terms.client.id).executeTakeFirst();
  const software = await db
    .selectFrom('software')
    .select('id')
    .where('guid', '=', terms.software.guid)
    .executeTakeFirst();
  if (!client || !software) throw conflict('LICENSE_OWNER_DELETED');
  const values = { serial, instanceLimit, expiryDate, clientId: client.id, softwareId: software.id };
  const { id } = await insertOne(work, 'license', { ...values, attributes: JSON.stringify(terms.attributes) });
  // Undoes the write if the license is out of the caller's reach.
  return reachedRow(work, 'license', id);
}

export const licenses = withOperations('licenses', {
  handlers: {
    activateLicense,
    checkLicense,
    releaseLicense,

    async downloadLicense(call) {
      const { fileName, bytes } = await issue(call, call.params.id);
      return call.reply.type('application/zip').header('content-disposition', contentDisposition(fileName)).send(bytes);
    },

    async copyLicense(call) {
      const { fileName, bytes } = await issue(call, call.params.id);
      return { fileName, content: bytes.toString('base64') };
    },

    async licenseKeys(call) {
      const { id, guid, name } = await reachedRow(call, 'software', call.params.softwareId);
      await recordHandover(call, 'software', id, `Read the license keys of Software ${name}`);
      return { verificationKey: await verificationKey(call.app), secret: secretOf(call.app, guid) };
    },

    async uploadLicense(call) {
      const terms = await readLicenseFile(call.app, await readFile(call.body.file.path));
      return write(call, async (work) => recordOf(work, 'license', await restore(work, terms)));
    },
  },
  rules: [templateRules, licenseRules, instanceRules],
  demo: { order: 41, fill: fillDemo },
});
