import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sortKey } from 'haven-console/server';
import type { Courier } from './courier';

export const outboxFolder = (dataDir: string): string => join(dataDir, 'outbox');

const stampOf = (time: string): string => time.replaceAll(':', '');
const markOf = (userId: number): string => `.user-${userId}.`;

/** Writes each message as plain text, so that its link can be copied. The names sort by time. */
export function outboxCourier(dataDir: string, channel: string): Courier {
  return async ({ to, subject, text, userId }) => {
    const stem = `${stampOf(new Date().toISOString())}-${randomBytes(3).toString('hex')}`;
    const name = `${stem}${userId ? markOf(userId) : '.'}${channel}.txt`;
    const head = subject === undefined ? `To: ${to}` : `To: ${to}\nSubject: ${subject}`;
    // Whoever watches the folder never sees half a message.
    const draft = join(dataDir, `.${name}`);
    await mkdir(outboxFolder(dataDir), { recursive: true });
    try {
      await writeFile(draft, `${head}\n\n${text}\n`, { mode: 0o600, flush: true });
      await rename(draft, join(outboxFolder(dataDir), name));
    } finally {
      await rm(draft, { force: true });
    }
  };
}

export interface ErasedAccount {
  userId: number;
  email?: string;
  erasedAt: string;
}

/** Removes the account's messages, and those that its address got until then. Later ones are its next holder's. */
export async function eraseFromOutbox(dataDir: string, { userId, email, erasedAt }: ErasedAccount): Promise<void> {
  for (const name of await readdir(outboxFolder(dataDir)).catch(() => [])) {
    const path = join(outboxFolder(dataDir), name);
    const text = email && name < stampOf(erasedAt) ? await readFile(path, 'utf8').catch(() => '') : '';
    const isToThem = email && sortKey(/^To: (.*)/.exec(text)?.[1] ?? '') === sortKey(email);
    if (isToThem || name.includes(markOf(userId))) await rm(path, { force: true });
  }
}
