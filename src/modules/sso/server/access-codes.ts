import { createHash, randomBytes } from 'node:crypto';
import type { Stored, Work } from 'haven-console/server';
import { passGateway, type Platform } from './platforms';

const CODE_MS = 60_000;

export async function issueCode(
  work: Work,
  user: Stored<'user'>,
  loginId: number,
  platform: Platform,
  codeChallenge?: string,
): Promise<string> {
  await passGateway(work, user, loginId, platform);
  await work.db.deleteFrom('accessCode').where('expiresAt', '<', new Date().toISOString()).execute();
  const code = randomBytes(32).toString('base64url');
  const row = {
    codeHash: work.app.keys.sign('access-code', code),
    loginId,
    softwareId: platform.id,
    redirectUrl: platform.redirectUrl,
    codeChallenge,
    expiresAt: new Date(Date.now() + CODE_MS).toISOString(),
  };
  await work.db.insertInto('accessCode').values(row).execute();
  return code;
}

/** Any try uses the code up, even one with the wrong address or verifier. */
export async function takeCode(
  { app, db }: Work,
  given: { access_code: string; redirect_uri: string; code_verifier?: string },
): Promise<Stored<'accessCode'> | undefined> {
  const code = await db
    .deleteFrom('accessCode')
    .where('codeHash', '=', app.keys.sign('access-code', given.access_code))
    .returningAll()
    .executeTakeFirst();
  // A verifier for a code without a challenge is refused too, or a code could be slipped in by leaving that out.
  const challenge = given.code_verifier ? createHash('sha256').update(given.code_verifier).digest('base64url') : null;
  const isRight = code?.redirectUrl === given.redirect_uri && code.codeChallenge === challenge;
  return isRight && Date.parse(code.expiresAt) > Date.now() ? code : undefined;
}
