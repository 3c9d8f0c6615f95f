/** How far the server's memory rises while the largest build goes up and comes down again. */
import { createHash, randomBytes } from 'node:crypto';
import { createReadStream, createWriteStream, mkdtempSync, openAsBlob, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Figure } from './figure';
import { signIn, startHaven, type Started } from './support/server';

/** With the zip's own headers, just under the limit of 200,000,000. */
const CONTENT_BYTES = 199_999_000;
const BLOCK_BYTES = 1_000_000;
const SAMPLES = 3;
const WATCH_MS = 25;

async function writeBuild(path: string, size: number): Promise<void> {
  function* noise(): Generator<Buffer> {
    for (let left = size; left > 0; left -= BLOCK_BYTES) yield randomBytes(Math.min(left, BLOCK_BYTES));
  }
  const zip = new ZipFile();
  zip.addReadStream(Readable.from(noise()), 'app.bin', { compress: false });
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
}

async function hashOf(content: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of content) hash.update(chunk);
  return hash.digest('hex');
}

async function roundTrip({ url }: Started, token: string, path: string): Promise<void> {
  const headers = { authorization: `Bearer ${token}` };
  async function create(call: string, values: Record<string, string | File>): Promise<number> {
    const body = new FormData();
    for (const [name, value] of Object.entries(values)) body.append(name, value);
    const answer = await fetch(`${url}/api/v1/${call}`, { method: 'POST', headers, body });
    if (!answer.ok) throw new Error(`POST ${call}: ${await answer.text()}`);
    return ((await answer.json()) as { response: { id: number } }).response.id;
  }
  const softwareId = String(await create('client-platform', { name: randomBytes(8).toString('hex') }));
  const buildFile = new File([(await openAsBlob(path)) as Blob], 'app.zip');
  const id = await create('version', { softwareId, versionNumber: '1.0.0', buildFile });
  const { body } = await fetch(`${url}/api/v1/version/download/${id}`, { headers });
  if ((await hashOf(body as unknown as AsyncIterable<Uint8Array>)) !== (await hashOf(createReadStream(path))))
    throw new Error('The build came back changed.');
}

/** On a new server each time, since memory that one run has taken would hide the next run's rise. */
async function riseOf(folder: string): Promise<number> {
  const DATA_DIR = mkdtempSync(join(folder, 'data-'));
  const server = await startHaven({ DATA_DIR });
  let watch: NodeJS.Timeout | undefined;
  try {
    const { token } = await signIn(server);
    await roundTrip(server, token, join(folder, 'small.zip'));
    const before = server.residentMegabytes();
    let peak = before;
    watch = setInterval(() => (peak = Math.max(peak, server.residentMegabytes())), WATCH_MS);
    await roundTrip(server, token, join(folder, 'large.zip'));
    return peak - before;
  } finally {
    clearInterval(watch);
    await server.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
}

export async function run(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'haven-builds-'));
  try {
    await writeBuild(join(folder, 'small.zip'), 1000);
    await writeBuild(join(folder, 'large.zip'), CONTENT_BYTES);
    const ours: number[] = [];
    while (ours.length < SAMPLES) ours.push(await riseOf(folder));
    return [{ name: 'Rise in memory while a 200 MB build goes up and down', unit: 'MB', ours, atMost: 64 }];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
