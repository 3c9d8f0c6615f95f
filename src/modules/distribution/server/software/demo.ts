import { buffer } from 'node:stream/consumers';
import {
  insertMany,
  insertOne,
  updateOne,
  Upload,
  write,
  type App,
  type Stored,
  type Work,
} from 'haven-console/server';
import { ZipFile } from 'yazl';
import { asDemoAccount } from '../../../identity/server';

const PRODUCTS = [
  {
    name: 'Haven Journal',
    code: 'HJ',
    type: 'Desktop',
    description: 'The journal, for clinic computers.',
    requests: 148,
  },
  {
    name: 'Haven Sync',
    code: 'HS',
    type: 'Service',
    description: 'Keeps records in step between sites.',
    requests: 61,
  },
  {
    name: 'Calm Kiosk',
    code: 'CK',
    type: 'Kiosk',
    description: 'Breathing exercises for waiting rooms.',
    requests: 23,
  },
];

const RELEASES = [
  { versionNumber: '1.8.2', versionName: 'Alder', releaseNotes: 'Works offline.' },
  {
    versionNumber: '1.9.0',
    versionName: 'Birch',
    releaseNotes: 'Dark theme.',
    bugFixes: 'Dates keep their time zone.',
  },
  { versionNumber: '1.10.0', versionName: 'Cedar', releaseNotes: 'Faster start.', bugFixes: 'Printing fits the page.' },
];

async function build(app: App, name: string): Promise<Upload> {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(`${name}: a sample build.\n`), 'README.txt');
  zip.end();
  return new Upload(app, `${name}.zip`).receive([await buffer(zip.outputStream)]);
}

/** Returns the last version published. */
async function publish(
  work: Work,
  software: Stored<'software'>,
  platforms: Stored<'platform'>[],
): Promise<Stored<'version'>> {
  const batch = [];
  for (const release of RELEASES) {
    for (const platform of platforms) {
      const buildFile = await build(
        work.app,
        `${software.code}-${release.versionNumber}-${platform.name}`.toLowerCase(),
      );
      batch.push({ ...release, softwareId: software.id, platformId: platform.id, buildFile });
    }
  }
  return (await insertMany(work, 'version', batch)).at(-1) as Stored<'version'>;
}

export const fillDemo = async (app: App): Promise<void> =>
  write(await asDemoAccount(app, 'administrator'), async (work) => {
    const platforms = await insertMany(work, 'platform', [
      { name: 'Windows', architecture: 'x64' },
      { name: 'Mac', architecture: 'arm64' },
      { name: 'Linux', architecture: 'x64' },
    ]);
    const latest: Stored<'version'>[] = [];
    for (const [index, { requests, ...product }] of PRODUCTS.entries()) {
      const own = platforms.slice(index);
      const software = await insertOne(work, 'software', { ...product, platformIds: own.map(({ id }) => id) });
      latest.push(await publish(work, software, own));
      await work.db.insertInto('downloadCount').values({ softwareId: software.id, requests }).execute();
    }
    const reports = await insertOne(work, 'submodule', {
      softwareId: latest[0]?.softwareId,
      name: 'Reports',
      description: 'Monthly summaries for supervisors.',
    });
    await insertOne(work, 'submoduleVersion', {
      submoduleId: reports.id,
      versionNumber: '2.0.1',
      buildFile: await build(app, 'reports-2.0.1'),
    });

    await insertOne(work, 'client', { name: 'Lakeside Counselling', isFreeze: true });
    const clients = await work.db.selectFrom('client').select('id').orderBy('id').execute();
    for (const [index, { id: clientId }] of clients.entries()) {
      const used = latest.slice(0, Math.max(1, latest.length - index));
      await updateOne(work, 'client', clientId, {
        softwareIds: used.map(({ softwareId }) => softwareId),
        submoduleIds: [reports.id],
      });
      const installs = used.map(({ id: versionId, softwareId, versionNumber }) => ({
        clientId,
        softwareId,
        versionId,
        versionNumber,
        host: 'front-desk',
      }));
      await insertMany(work, 'installation', installs);
    }
  });
