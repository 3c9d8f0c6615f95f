/** Whether the time of an answer tells that an account exists. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Figure } from './figure';
import { sideBySide, timed } from './support/measure';
import { signIn, startHaven } from './support/server';

const ROUNDS = 40;

const CALLS = [
  { name: 'A wrong password', path: '/login', status: 401 },
  { name: 'Forgot password', path: '/user/forgot-password', status: 200 },
];

export async function run(): Promise<Figure[]> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'haven-bench-'));
  const server = await startHaven({ DATA_DIR, TRUST_PROXY: 'on' });
  let requests = 0;
  // Each request has an address of its own, and each account is asked once, so that no limit is met.
  async function post(path: string, body: object, status: number, headers = {}): Promise<void> {
    const answer = await fetch(`${server.url}/api/v1${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': `2001:db8:${++requests}::1`, ...headers },
      body: JSON.stringify({ password: 'wrong', ...body }),
    });
    const text = await answer.text();
    if (answer.status !== status) throw new Error(`${path}: ${text}`);
  }
  try {
    const headers = { authorization: `Bearer ${(await signIn(server)).token}` };
    const person = { firstName: 'Sam', lastName: 'Lee', password: 'f'.repeat(128), active: true };
    for (let index = 0; index <= ROUNDS; index++)
      await post('/user', { ...person, email: `known${index}@example.org` }, 200, headers);
    const figures: Figure[] = [];
    for (const { name, path, status } of CALLS) {
      const asking = (who: string): (() => Promise<number>) => {
        let index = 0;
        return () => timed(() => post(path, { email: `${who}${index++}@example.org` }, status));
      };
      const samples = await sideBySide(ROUNDS, asking('unknown'), asking('known'));
      figures.push({
        name: `${name}: an unknown address against a known one`,
        unit: 'ms',
        ...samples,
        atLeast: 0.8,
        atMost: 1.25,
      });
    }
    return figures;
  } finally {
    await server.stop();
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
}
