import { Agent, request } from 'node:http';

export function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const begun = performance.now();
  await work();
  return performance.now() - begun;
}

/** Takes turns between the two, after one round of warming up, so that the machine's noise falls on both. */
export async function sideBySide<T>(
  rounds: number,
  ours: () => Promise<T>,
  baseline: () => Promise<T>,
): Promise<{ ours: T[]; baseline: T[] }> {
  const samples = { ours: [] as T[], baseline: [] as T[] };
  for (let round = 0; round <= rounds; round++) {
    const sides = [
      ['ours', ours],
      ['baseline', baseline],
    ] as const;
    for (const [side, measure] of round % 2 === 0 ? sides : sides.toReversed()) {
      const sample = await measure();
      if (round > 0) samples[side].push(sample);
    }
  }
  return samples;
}

const agent = new Agent({ keepAlive: true });

/** A call that costs the measuring process little. Any answer but 200 is an error. */
const call = (url: string, token?: string, json?: string): Promise<Buffer[]> =>
  new Promise((resolve, reject) => {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(json && { 'content-type': 'application/json' }),
    };
    request(url, { agent, method: json ? 'POST' : 'GET', headers }, (answer) => {
      const chunks: Buffer[] = [];
      answer.on('data', (chunk: Buffer) => chunks.push(chunk));
      answer.on('end', () =>
        answer.statusCode === 200 ? resolve(chunks) : reject(new Error(`${url}: ${String(Buffer.concat(chunks))}`)),
      );
    })
      .on('error', reject)
      .end(json);
  });

export const read = (url: string, token?: string): Promise<Buffer[]> => call(url, token);

export const post = (url: string, body: object, token?: string): Promise<Buffer[]> =>
  call(url, token, JSON.stringify(body));

export const readJson = async <T>(url: string, token?: string): Promise<T> =>
  JSON.parse(String(Buffer.concat(await read(url, token)))) as T;
