import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { S3 } from '@aws-sdk/client-s3';
import { findProgram } from '../../scripts/programs';
import { scratchFolder } from './environment';
import { freePort } from './ports';

const credentials = { accessKeyId: 'haven-test', secretAccessKey: 'a secret for the tests' };

const patiently = (run, deadline = Date.now() + 60_000) =>
  run().catch((error) =>
    Date.now() > deadline ? Promise.reject(error) : pause(200).then(() => patiently(run, deadline)),
  );

/** A throwaway SeaweedFS on loopback, with one bucket. Nothing, where it is not installed. */
export async function startS3() {
  const weed = findProgram('weed');
  if (!weed) return undefined;
  const folder = scratchFolder();
  const keys = [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }];
  const identities = [{ name: 'haven', credentials: keys, actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));
  const flags = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 64,
    'volume.max': 32,
    'volume.minFreeSpace': '100MiB',
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  for (const part of ['master', 'volume', 'filer', 's3']) {
    for (const port of [`${part}.port`, `${part}.port.grpc`]) flags[port] = await freePort();
  }
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(weed, ['server', ...args], { cwd: folder, env: { TMPDIR: folder }, stdio: 'ignore' });
  async function stop() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    rmSync(folder, { recursive: true, force: true });
  }
  const endpoint = `http://127.0.0.1:${flags['s3.port']}`;
  const client = new S3({ endpoint, credentials, region: 'us-east-1', forcePathStyle: true, defaultsMode: 'standard' });
  try {
    await patiently(() => client.createBucket({ Bucket: 'haven' }));
    await patiently(() => client.putObject({ Bucket: 'haven', Key: 'ready', Body: Buffer.alloc(100_000) }));
  } catch (error) {
    await stop();
    throw error;
  }
  return { endpoint, stop };
}

/** The settings of a part of that bucket that nothing else uses. */
export const s3Settings = (endpoint = process.env.TEST_S3_ENDPOINT) => ({
  S3_ENDPOINT: endpoint ?? 'http://127.0.0.1:1',
  S3_BUCKET: 'haven',
  S3_PREFIX: randomBytes(6).toString('hex'),
  S3_ACCESS_KEY_ID: credentials.accessKeyId,
  S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
});

/** Vitest's global set-up: one store for the whole run. */
export default async function setUp() {
  const store = await startS3();
  if (store) process.env.TEST_S3_ENDPOINT = store.endpoint;
  return () => store?.stop();
}
