import { randomInt } from 'node:crypto';
import type { Work } from 'haven-console/server';

/** Without the letters and digits that are mistaken for each other on paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const COUNT = 10;

const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

const digestOf = ({ app }: Work, userId: number, code: string): string =>
  app.keys.sign('recovery-code', `${userId} ${code.toLowerCase().replace(/[\s-]/g, '')}`);

export async function dropRecoveryCodes({ db }: Work, userId: number): Promise<void> {
  await db.deleteFrom('recoveryCode').where('userId', '=', userId).execute();
}

/** Replaces the account's codes. Only their hashes are kept, so this is the one time that they can be shown. */
export async function issueRecoveryCodes(work: Work, userId: number): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, () => Array.from({ length: 4 }, group).join('-'));
  await dropRecoveryCodes(work, userId);
  const rows = codes.map((code) => ({ userId, digest: digestOf(work, userId, code) }));
  await work.db.insertInto('recoveryCode').values(rows).execute();
  return codes;
}

export async function spendRecoveryCode(work: Work, userId: number, code: string): Promise<boolean> {
  const spent = await work.db
    .deleteFrom('recoveryCode')
    .where('userId', '=', userId)
    .where('digest', '=', digestOf(work, userId, code))
    .returning('id')
    .execute();
  return spent.length > 0;
}
