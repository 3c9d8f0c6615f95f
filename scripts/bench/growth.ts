/** Calls whose cost must not follow the size of something else: at ten times that size, against one. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import WebSocket from 'ws';
import { startPostgres } from '../postgres';
import type { Figure } from './figure';
import type { GROWTH_STEPS } from './support/growth-steps';
import { sideBySide, timed } from './support/measure';
import { ADMIN, signIn, startNode } from './support/server';

type Dialect = 'sqlite' | 'postgres';

/** A server that was started empty, and is never restarted. */
interface Subject {
  url: string;
  call<T>(method: string, path: string, body?: object): Promise<T>;
  grow<T>(step: keyof typeof GROWTH_STEPS, amount: number): Promise<T>;
}

interface Case {
  name: string;
  /** What grows, and how many of it the larger server gets. */
  of: string;
  size: number;
  rounds: number;
  /** May return what undoes it after the measurement. */
  prepare(subject: Subject, amount: number): Promise<(() => void) | void>;
  /** Gives the milliseconds of one round. */
  measure(subject: Subject, round: number): Promise<number>;
}

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const IMPORTED_RULES = 500;

async function openSockets({ url, grow }: Subject, amount: number): Promise<() => void> {
  const sockets: WebSocket[] = [];
  for (const token of await grow<string[]>('logins', amount)) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/socket/${token}`);
    sockets.push(socket);
    await once(socket, 'open');
  }
  return () => {
    if (sockets.some(({ readyState }) => readyState !== WebSocket.OPEN)) throw new Error('A socket was dropped.');
    for (const socket of sockets) socket.terminate();
  };
}

function rulesFile(round: number): FormData {
  const addresses = Array.from({ length: IMPORTED_RULES }, (_, n) => `10.${round + 1}.${n >> 8}.${n & 255}`);
  const body = new FormData();
  body.append('file', new File([['ipaddress', ...addresses].join('\n')], 'rules.csv'));
  return body;
}

/** What a write leaves to do after its answer delays the next request, so that one is timed with it. */
const timedWrite = ({ call }: Subject, ...request: Parameters<Subject['call']>): Promise<number> =>
  timed(() => call(...request).then(() => call('GET', '/permissions')));

const CASES: Case[] = [
  {
    name: 'List notifications',
    of: 'users',
    size: 50_000,
    rounds: 31,
    prepare: ({ grow }, amount) => grow('users', amount),
    measure: ({ call }) => timed(() => call('GET', '/notifications')),
  },
  {
    name: 'Save a journal entry',
    of: 'open sockets',
    size: 1000,
    rounds: 31,
    prepare: openSockets,
    measure: (subject) => timedWrite(subject, 'POST', '/journal-entries', { emotion: 'Joy' }),
  },
  {
    name: 'List 25 chats',
    of: 'chats',
    size: 5000,
    rounds: 31,
    prepare: ({ grow }, amount) => grow('chats', amount),
    measure: ({ call }) => timed(() => call('GET', '/chat?size=25')),
  },
  {
    name: `Import ${IMPORTED_RULES} firewall rules`,
    of: 'stored rules',
    size: 20_000,
    rounds: 5,
    prepare: ({ grow }, amount) => grow('firewallRules', amount),
    measure: (subject, round) => timedWrite(subject, 'POST', '/ipfilter/import', rulesFile(round)),
  },
  {
    name: 'Delete a user',
    of: 'queued mails',
    size: 10_000,
    rounds: 15,
    prepare: ({ grow }, amount) => grow('mails', amount),
    async measure(subject, round) {
      const person = { firstName: 'Sam', lastName: 'Lee', email: `leaver${round}@example.org` };
      const { id } = await subject.call<{ id: number }>('POST', '/user', {
        ...person,
        password: 'f'.repeat(128),
        active: true,
      });
      return timedWrite(subject, 'DELETE', `/user/${id}`);
    },
  },
];

async function startSubject(dialect: Dialect, undo: (() => unknown)[]): Promise<Subject> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'haven-bench-'));
  undo.push(() => rmSync(DATA_DIR, { recursive: true, force: true }));
  const postgres = dialect === 'postgres' ? await startPostgres() : undefined;
  if (dialect === 'postgres' && !postgres)
    throw new Error('This benchmark needs PostgreSQL: apt-get install postgresql');
  undo.push(() => postgres?.stop());
  const server = await startNode(['--import', 'tsx', 'scripts/bench/support/growing-server.ts'], {
    DATA_DIR,
    PORT: '0',
    RATE_LIMIT: '0',
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    ...(postgres && { DATABASE_URL: postgres.url, SECRET_KEY: 'the key of a benchmark, and of nothing else' }),
  });
  undo.push(() => server.stop());
  const authorization = `Bearer ${(await signIn(server)).token}`;

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const isJson = body && !(body instanceof FormData);
    const answer = await fetch(server.url + path, {
      method,
      headers: { authorization, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    });
    if (!answer.ok) throw new Error(`${method} ${path}: ${await answer.text()}`);
    return ((await answer.json()) as { response: T }).response;
  }
  return {
    url: server.url,
    call: (method, path, body) => send(method, `/api/v1${path}`, body),
    grow: (step, amount) => send('POST', `/grow/${step}/${amount}`),
  };
}

async function compare(large: Subject, small: Subject, { name, of, size, rounds, ...test }: Case): Promise<Figure> {
  const few = Math.ceil((size * SCALE) / 10);
  const undo = await Promise.all([test.prepare(large, few * 10), test.prepare(small, few)]);
  const inRounds = (subject: Subject): (() => Promise<number>) => {
    let round = 0;
    return () => test.measure(subject, round++);
  };
  const samples = await sideBySide(rounds, inRounds(large), inRounds(small));
  for (const one of undo) one?.();
  const sizes = `${(few * 10).toLocaleString('en')} ${of}, against ${few.toLocaleString('en')}`;
  return { name: `${name}: ${sizes}`, unit: 'ms', ...samples, atMost: 1.5 };
}

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const dialect of ['sqlite', 'postgres'] as const) {
    if ((process.env.BENCH_DATABASE ?? dialect) !== dialect) continue;
    const undo: (() => unknown)[] = [];
    try {
      const large = await startSubject(dialect, undo);
      const small = await startSubject(dialect, undo);
      for (const one of CASES) {
        const figure = await compare(large, small, one);
        figures.push({ ...figure, name: `${dialect}, ${figure.name}` });
      }
    } finally {
      while (undo.length > 0) await undo.pop()?.();
    }
  }
  return figures;
}
