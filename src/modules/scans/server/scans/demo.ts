import { createHash } from 'node:crypto';
import { insertMany, SYSTEM, write, type App } from 'haven-console/server';

/** File, company, product, signature result, ML result, ML score and malware name. */
const SAMPLES: [string, string | null, string | null, number, number, number | null, string?][] = [
  ['haven-sync-setup.exe', 'Haven Labs', 'Haven Sync', 0, 0, 0.0112],
  ['clinic-scheduler.msi', 'Northfield Software', 'Clinic Scheduler', 0, 0, 0.0431],
  ['invoice_0418.pdf.exe', null, null, 1, 1, 0.9987, 'Trojan.Dropper.Gen'],
  ['printer-driver.dll', 'Brightline Devices', 'LaserPrint Driver', 0, 0, 0.2206],
  ['remote-helper.exe', 'Quickdesk', 'Remote Helper', 0, 2, 0.7354],
  ['отчёт-за-март.xlsm', null, null, 2, 0, 0.418, 'Macro.Downloader'],
  ['backup-agent.exe', 'Northfield Software', 'Backup Agent', 0, 0, null],
  ['codec-pack.exe', 'Freeplay Media', 'Codec Pack', 1, 2, 0.9142],
  ['intake-forms.exe', 'Haven Labs', 'Intake Forms', 0, 0, 0.0078],
  ['screen-recorder.dmg', 'Freeplay Media', 'Screen Recorder', 0, 1, 0.6629],
];

export const addDemoScans = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async (work) => {
    const client = await work.db.selectFrom('client').select('id').orderBy('id').executeTakeFirst();
    const scans = SAMPLES.map(([fileName, companyName, productName, sigScanResult, mlResult, mlScore, malwareName]) => {
      const [sha256, sha1, md5] = ['sha256', 'sha1', 'md5'].map((kind) =>
        createHash(kind).update(fileName).digest('hex'),
      );
      const results = { sigScanResult, mlResult, mlScore, malwareName };
      return { fileName, companyName, productName, ...results, sha256, sha1, md5, clientId: client?.id };
    });
    await insertMany(work, 'mlScan', scans);
  });
