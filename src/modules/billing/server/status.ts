import { type Db, type Stored } from 'haven-console/server';
import { ROLE } from 'haven-console/roles';
import { today } from './calendar';
import { isPaidOn } from './paid-time';

export type BillingStatus = 'paid' | 'unpaid';

/** Those of the users for whom today is paid time. */
export async function paidUp(db: Db, userIds: number[]): Promise<Set<number>> {
  if (userIds.length === 0) return new Set();
  const day = today();
  const invoices = await db
    .selectFrom('invoice')
    .select(['userId', 'status', 'amount', 'periodStart', 'periodEnd'])
    .where('userId', 'in', userIds)
    .where('periodEnd', '>=', day)
    .execute();
  return new Set(invoices.flatMap((invoice) => (isPaidOn([invoice], day) ? (invoice.userId ?? []) : [])));
}

/** Null for anyone but a therapist, since nobody else is billed. */
export async function billingStatusOf(
  db: Db,
  { id, roleId }: Pick<Stored<'user'>, 'id' | 'roleId'>,
): Promise<BillingStatus | null> {
  if (roleId !== ROLE.therapist) return null;
  return (await paidUp(db, [id])).has(id) ? 'paid' : 'unpaid';
}
