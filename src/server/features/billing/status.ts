import { ROLE } from '../../../contract/roles';
import type { Db, Stored } from '../../store/database';
import { today } from './calendar';

export type BillingStatus = 'paid' | 'unpaid';

/** Those of the users who have a paid invoice for today. */
export async function paidUp(db: Db, userIds: number[]): Promise<Set<number | null>> {
  if (userIds.length === 0) return new Set();
  const invoices = await db
    .selectFrom('invoice')
    .select('userId')
    .where('userId', 'in', userIds)
    .where('status', '=', 'paid')
    .where('periodStart', '<=', today())
    .where('periodEnd', '>=', today())
    .execute();
  return new Set(invoices.map(({ userId }) => userId));
}

/** Null for anyone but a therapist, since nobody else is billed. */
export async function billingStatusOf(
  db: Db,
  { id, roleId }: Pick<Stored<'user'>, 'id' | 'roleId'>,
): Promise<BillingStatus | null> {
  if (roleId !== ROLE.therapist) return null;
  return (await paidUp(db, [id])).has(id) ? 'paid' : 'unpaid';
}
