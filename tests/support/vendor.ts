import { createHash, randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { apiClient, form } from './api';
import { hasModule } from './project';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export const uniqueName = (stem) => `${stem} ${randomBytes(4).toString('hex')}`;

export const refusal = ({ status, body }) => `${status} ${body.message}`;

/** A zip of these names and contents. */
export function zipOf(files, options = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, options);
  zip.end();
  return buffer(zip.outputStream);
}

export const build = async (size = 50_000) => new File([await zipOf({ 'app.bin': randomBytes(size) })], 'app.zip');

/** A new software with one version, assigned and licensed to a new client, and a machine of that client. */
export async function customerOf(url, admin, terms = {}) {
  const software = await admin.create('/client-platform', { name: uniqueName('App') });
  const buildFile = await build();
  const version = await admin.create('/version', form({ softwareId: software.id, versionNumber: '1.0.0', buildFile }));
  const client = await admin.create('/client', { name: uniqueName('Clinic') });
  const holder = { clientId: client.id, softwareId: software.id };
  await admin.create('/clients-software-submodule', { clientId: client.id, softwares: [software.id], submodules: [] });
  const license =
    hasModule('licensing') &&
    (await admin.create('/license', { ...holder, licenseLimit: 3, expiryDate: '2999-01-01', ...terms }));
  const machine = apiClient(url, undefined, { 'x-api-key': client.apiKey });
  const seat = (action, machineId) =>
    machine.post(`/${action}-license`, { licenseId: license.id, machineId, host: 'desk' });
  return { software, version, buildFile, client, license, machine, seat };
}
