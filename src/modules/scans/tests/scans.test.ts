import { createHash } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { apiClient } from '../../../../tests/support/api';
import { accountWith } from '../../../../tests/support/people';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile();
const { admin } = server;
const auditor = await server.signInAs('auditor');
const client = await admin.create('/client', { name: 'Scanner lab' });
const scanner = apiClient(() => server.url, undefined, { 'x-api-key': client.apiKey });

const listed = async (query) => (await auditor.get(`/ml-scan?size=100&${query}`)).body.data;

describe('scans', () => {
  test('get the specified verdict for every pair of results, and are filtered by it', async () => {
    const results = [null, -1, 0, 1, 2, 3];
    const [C, P, M] = ['Clean', 'Potentially Malicious', 'Malicious'];
    const [missed, matched] = [
      [C, C, C, P, P, C],
      [P, P, P, M, M, P],
    ];
    const scans = results.flatMap((sigScanResult) =>
      results.map((mlResult) => ({ fileName: 'pair.exe', sigScanResult, mlResult, finalResult: 'Clean' })),
    );
    expect((await scanner.post('/ml-scan/batch', { scans })).response.ids).toHaveLength(36);
    expect((await listed('fileName=pair.exe&sort=id')).scans.map(({ finalResult }) => finalResult)).toEqual(
      [missed, missed, missed, matched, matched, missed].flat(),
    );
    expect((await listed('fileName=pair.exe&finalResult=Malicious')).totalItems).toBe(4);
  });

  test('are found by any of their hashes, in any case', async () => {
    const [sha256, sha1, md5] = ['sha256', 'sha1', 'md5'].map((kind) => createHash(kind).update('x').digest('hex'));
    const results = { sigScanResult: 1, malwareName: 'Троян', mlResult: 2, mlScore: 0.98765 };
    const scan = await scanner.create('/ml-scan', {
      fileName: 'a.exe',
      ...results,
      SHA256: sha256.toUpperCase(),
      sha1,
      md5,
    });
    expect(scan).toMatchObject({
      sha256,
      signatureName: 'Троян',
      mlVerdict: 'Malicious (98.77%)',
      clientId: client.id,
    });
    for (const hash of [sha256, sha1.toUpperCase(), md5, md5.slice(0, 8)])
      expect((await listed(`q=${hash}`)).scans).toEqual([scan]);
    expect((await listed(`sha1=${sha1.toUpperCase()}`)).scans).toEqual([scan]);
    expect((await listed(`q=${md5}0`)).scans).toEqual([]);
  });

  test('need a key, and one bad result refuses its whole batch', async () => {
    expect((await admin.post('/ml-scan', { fileName: 'b.exe' })).status).toBe(401);
    expect((await scanner.get('/ml-scan')).status).toBe(401);
    const scans = [{ fileName: 'b.exe' }, { fileName: 'b.exe', mlScore: 98 }, { md5: 'xyz' }];
    const { errors } = (await scanner.post('/ml-scan/batch', { scans })).body;
    expect(errors.map(({ row, param, msg }) => [row, param, msg])).toEqual([
      [1, 'mlScore', 'TOO_LARGE'],
      [2, 'fileName', 'REQUIRED'],
      [2, 'md5', 'PATTERN_MISMATCH'],
    ]);
    expect((await listed('fileName=b.exe')).totalItems).toBe(0);
  });
});

describe('a report', () => {
  const stateOf = async ({ id }) => (await auditor.get(`/report/${id}`)).response.state;
  const completed = (report) => expect.poll(() => stateOf(report), { timeout: 30_000 }).toBe('Completed');

  test('holds every matching row, for its owner alone', async () => {
    for (const companyName of ['Ёлка', 'Other', 'Ёлка']) {
      const scans = Array.from({ length: 600 }, (_, index) => ({ fileName: `${index}.dll`, companyName, mlResult: 1 }));
      await scanner.create('/ml-scan/batch', { scans });
    }
    const asked = await auditor.post('/report', { parameters: { companyName: 'ёлка' } });
    expect(asked.body).toMatchObject({ message: 'REPORT_GENERATING', response: { state: 'Initiated', file: null } });
    const { id } = asked.response;
    await completed({ id });

    const text = (await auditor.get(`/download-report?id=${id}`)).body.toString();
    const data = parse(text, { bom: true, columns: true });
    expect(new Set(data.map((row) => row.id)).size).toBe(1200);
    expect(data[0]).toMatchObject({
      companyName: 'Ёлка',
      finalResult: 'Potentially Malicious',
      signatureName: 'No Match',
    });
    const { file, rowCount } = (await auditor.get(`/report/${id}`)).response;
    expect([rowCount, Buffer.from(await (await fetch(file)).arrayBuffer()).toString()]).toEqual([1200, text]);
    expect((await auditor.get('/notifications')).response[0].message).toBe('Your report is ready to download');
    expect((await (await server.signInAs('auditor')).get(`/download-report?id=${id}`)).status).toBe(404);
  });

  test('is refused for a bad filter, or without the right to export', async () => {
    expect((await auditor.post('/report', { parameters: { verdict: 'x' } })).body.message).toBe('UNKNOWN_FILTER');
    expect((await (await server.signInAs('editor')).post('/report', {})).status).toBe(403);
  });

  test("is out of reach of its owner's client, whose accounts may read only their own scans", async () => {
    const owner = await server.signInAs('auditor', { clientId: client.id });
    const rights = { scope: 'client', permissions: { mlScan: ['read', 'export'] } };
    const colleague = await accountWith(server, admin, rights, { clientId: client.id });
    const { id } = await owner.create('/report', {});
    const statusFor = async (caller) => (await caller.get(`/report/${id}`)).status;
    expect(await Promise.all([owner, admin, colleague].map(statusFor))).toEqual([200, 200, 404]);
  });

  test('survives a restart, whether it was waiting or half made, unless it was cancelled', async () => {
    await server.app.jobs.stop();
    const [waiting, begun, cancelled] = [
      await auditor.create('/report', {}),
      await auditor.create('/report', { format: 'xlsx' }),
      await auditor.create('/report', {}),
    ];
    await server.asSystem(({ db }) =>
      db.updateTable('report').set({ state: 'InProgress' }).where('id', '=', begun.id).execute(),
    );
    await auditor.create(`/report/${cancelled.id}/cancel`);
    expect((await auditor.get(`/download-report?id=${waiting.id}`)).body.message).toBe('REPORT_NOT_READY');

    await server.restart();
    await Promise.all([completed(waiting), completed(begun)]);
    expect((await auditor.get(`/report/${begun.id}`)).response.rowCount).toBe((await listed('')).totalItems);
    expect(await stateOf(cancelled)).toBe('Cancelled');
    expect((await auditor.post(`/report/${waiting.id}/cancel`)).body.message).toBe('REPORT_FINISHED');
  });
});
