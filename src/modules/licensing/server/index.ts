import { readFile } from 'node:fs/promises';
import { create as contentDisposition } from 'content-disposition';
import { reachedRow, recordEvent, recordOf, withOperations, write, type Reader } from 'haven-console/server';
import { isMachine } from '../../distribution/server';
import { attention } from './attention';
import { secretOf, verificationKey } from './crypto';
import { fillDemo } from './demo';
import { traceInheritance } from './inheritance';
import { readLicenseFile, writeLicenseFile } from './license-file';
import { forgetMachineDetails, restoreLicense } from './restore';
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
      return write(call, async (work) => {
        const { license, ...outcome } = await restoreLicense(work, terms);
        return { ...(await recordOf(work, 'license', license)), ...outcome };
      });
    },
  },
  rules: [templateRules, licenseRules, instanceRules],
  jobs: [{ name: 'deleted-licenses', everySeconds: 24 * 3600, run: forgetMachineDetails }],
  prepare: traceInheritance,
  demo: { order: 41, fill: fillDemo },
});

export default { attention, licenses };
