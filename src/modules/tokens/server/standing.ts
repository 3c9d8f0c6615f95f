import { allows, daysFromNow, isHidden, type Actor, type Reader, type Stored } from 'haven-console/server';
import { actorOfAccount } from '../../identity/server';

export type Token = Stored<'serviceToken'>;

export const isPast = (date: string): boolean => date < daysFromNow(0).slice(0, 10);

export const endOf = ({ revoked, expiryDate }: Token): 'revoked' | 'expired' | undefined => {
  if (revoked) return 'revoked';
  return isPast(expiryDate) ? 'expired' : undefined;
};

/** The maker with today's rights. Nothing, while they could not make the token. */
export async function makerOf(reader: Pick<Reader, 'app' | 'db'>, makerId: number | null): Promise<Actor | undefined> {
  const account = await reader.db.selectFrom('user').selectAll().where('id', '=', makerId).executeTakeFirst();
  if (!account?.active || account.isBlocked || isHidden({ app: reader.app }, 'user', makerId)) return undefined;
  const maker = await actorOfAccount(reader, account);
  return allows(maker, 'serviceToken.create') ? { ...maker, mustEncrypt: Boolean(account.encryption) } : undefined;
}
