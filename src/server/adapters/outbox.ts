import { randomBytes } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Courier } from './courier';

export const outboxFolder = (dataDir: string): string => join(dataDir, 'outbox');

/** Writes each message as plain text, so that its link can be copied. The names sort by time. */
export function outboxCourier(dataDir: string, channel: string): Courier {
  return async ({ to, subject, text }) => {
    const name = `${new Date().toISOString().replaceAll(':', '')}-${randomBytes(3).toString('hex')}.${channel}.txt`;
    const head = subject === undefined ? `To: ${to}` : `To: ${to}\nSubject: ${subject}`;
    // Whoever watches the folder never sees half a message.
    const draft = join(dataDir, `.${name}`);
    await mkdir(outboxFolder(dataDir), { recursive: true });
    await writeFile(draft, `${head}\n\n${text}\n`, { mode: 0o600, flush: true });
    await rename(draft, join(outboxFolder(dataDir), name));
  };
}
