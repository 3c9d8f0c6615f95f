/** Believable rows. Row `n` is the same every time, and differs from every other. */
import { createHash } from 'node:crypto';
import type { SystemEvent } from '../../src/engine/server/core/events';
import type { NewValues } from '../../src/engine/server/resource/typed';
import type { Columns } from '../../src/engine/server/store/database';

const FIRST_NAMES =
  'Anna Ben Chloé Dmitri Elena Farid Grace Hiro Inès José Kofi Lena Mateo Nadia Omar Priya Quinn Rosa Sven Анна Иван Алёна Пётр'.split(
    ' ',
  );
const LAST_NAMES =
  "Adler Baker Chen Diallo Evans Fischer García Haddad Ito Jensen Kowalski Lund Moreau Novak O'Brien Patel Rossi Silva Коваль Шмидт".split(
    ' ',
  );
const COMPANIES = [
  'Northwind Labs',
  'Bluefin Systems',
  'Cedar Works',
  'Harbour Digital',
  'Orbit Tools',
  'Сигма Софт',
  'Juniper Health',
  'Kestrel Data',
];
const PRODUCTS = [
  'Ledger',
  'Courier',
  'Atlas',
  'Beacon',
  'Sketchpad',
  'Vault',
  'Relay',
  'Compass',
  'Notebook',
  'Meter',
];
const FILE_PARTS = ['setup', 'update', 'helper', 'driver', 'service', 'plugin', 'launcher'];
const MALWARE = ['Trojan.Generic', 'Adware.Bundler', 'Ransom.Locker', 'Worm.Autorun', 'Spyware.Keylog'];
const TITLES = [
  'Joy',
  'Calm',
  'Радость',
  'Gratitude',
  'Tight chest',
  'Morning walk',
  'Rest',
  'Грусть',
  'At work',
  'Slow breath',
];

type Dice = <T>(choices: readonly T[]) => T;

function diceFor(seed: string): { pick: Dice; below(limit: number): number } {
  const bytes = createHash('sha512').update(seed).digest();
  let offset = 0;
  const below = (limit: number): number => bytes.readUInt32BE((offset += 4) - 4) % limit;
  return { below, pick: (choices) => choices[below(choices.length)] as (typeof choices)[number] };
}

export const hashOf = (algorithm: string, n: number): string => createHash(algorithm).update(`file ${n}`).digest('hex');

export function sampleUser(n: number): NewValues<'user'> {
  const { pick, below } = diceFor(`user ${n}`);
  const [firstName, lastName] = [pick(FIRST_NAMES), pick(LAST_NAMES)];
  const mailbox =
    `${firstName}.${lastName}`
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z.]/g, '')
      .replace(/^\.|\.$/g, '') || 'member';
  return {
    firstName,
    lastName,
    email: `${mailbox}.${n}@${pick(['example.org', 'example.com', 'example.net'])}`,
    phoneNumber: below(3) === 0 ? null : `+1${2_002_000_000 + n}`,
    active: below(12) > 0,
    isBlocked: below(60) === 0,
  };
}

export function sampleScan(n: number): Columns {
  const { pick, below } = diceFor(`scan ${n}`);
  const productName = pick(PRODUCTS);
  const score = below(12) === 0 ? 0.5 + below(5000) / 10_000 : below(3000) / 10_000;
  const sigScanResult = below(score > 0.5 ? 3 : 80) === 0 ? 1 : 0;
  const results = {
    sigScanResult,
    mlResult: Number(score > 0.5),
    mlScore: Number(score.toFixed(4)),
    malwareName: sigScanResult ? pick(MALWARE) : null,
  };
  return {
    ...results,

    companyName: pick(COMPANIES),
    productName,
    fileName: `${productName.toLowerCase()}-${pick(FILE_PARTS)}-${1 + below(9)}.${below(30)}.${below(400)}.${pick(['exe', 'dll', 'msi', 'dmg', 'so'])}`,
    sha256: hashOf('sha256', n),
    sha1: hashOf('sha1', n),
    md5: hashOf('md5', n),
  };
}

export function sampleEvent(n: number, people: { userId: number | null; name: string | null }[]): SystemEvent {
  const { pick, below } = diceFor(`event ${n}`);
  const by = {
    ...pick(people),
    ip: `${pick(['192.0.2', '198.51.100', '203.0.113'])}.${1 + below(254)}`,
  };
  const [before, after, objectId] = [pick(TITLES), pick(TITLES), 1 + below(5000)];
  const account = { category: 'access', objectType: 'user', objectId: by.userId ?? undefined };
  const signIn = { ...account, action: 'login', description: 'Signed in' };
  const kinds: SystemEvent[] = [
    signIn,
    signIn,
    { ...account, action: 'logout', description: 'Signed out' },
    {
      action: 'update',
      category: 'content',
      objectType: 'emotion',
      objectId,
      description: `Updated Emotion ${after}`,
      changes: { title: { before, after } },
    },
    {
      action: 'delete',
      category: 'content',
      objectType: 'gallery',
      objectId,
      description: `Deleted Picture ${before}`,
      changes: { title: { before, after: null } },
    },
    {
      action: 'read',
      category: 'wellbeing',
      objectType: 'journalEntry',
      objectId,
      description: `Opened Journal entry #${objectId}`,
    },
  ];
  return { ...pick(kinds), by };
}
