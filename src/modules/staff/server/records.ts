import type { Reader, Stored, Work } from 'haven-console/server';
import { issuerOf } from './settings';

export type StaffAccount = Stored<'staffAccount'>;

export const recordOf = ({ db }: Reader, userId: number): Promise<StaffAccount | undefined> =>
  db.selectFrom('staffAccount').selectAll().where('userId', '=', userId).executeTakeFirst();

export async function note({ db }: Work, userId: number, values: Partial<Omit<StaffAccount, 'id'>>): Promise<void> {
  await db
    .insertInto('staffAccount')
    .values({ userId, blockedForGroups: false, ...values })
    .onConflict((clash) => clash.column('userId').doUpdateSet(values))
    .execute();
}

/** A link to an earlier provider opens nothing, and may be replaced. */
export const isLinked = ({ app }: Reader, record: StaffAccount | undefined): boolean =>
  Boolean(record?.subjectHash) && record?.issuer === issuerOf(app.settings);

export const isAhead = (time: string | null | undefined): boolean => (time ?? '') > new Date().toISOString();
