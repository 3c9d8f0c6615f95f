/** What is kept of a call that carried an Idempotency-Key. */
import type { App } from '../core/app';
import { daysFromNow } from '../core/days';
import type { Work } from '../core/work';
import type { Db, Stored } from '../store/database';

export type Receipt = Stored<'receipt'>;

const KEPT_DAYS = 1;

export const findReceipt = (db: Db, key: string): Promise<Receipt | undefined> =>
  db
    .selectFrom('receipt')
    .selectAll()
    .where('key', '=', key)
    .where('createdAt', '>', daysFromNow(-KEPT_DAYS))
    .executeTakeFirst();

export const answerIn = ({ keys }: App, { answer }: Receipt): string | undefined =>
  answer === null ? undefined : keys.unseal('receipt', answer);

export async function addReceipt(
  { app, db }: Work,
  key: string,
  made?: { recordId: number; answer?: string },
): Promise<void> {
  const values = {
    state: made ? ('answered' as const) : ('unanswered' as const),
    answer: made?.answer ? app.keys.seal('receipt', made.answer) : null,
    recordId: made?.recordId ?? null,
    createdAt: new Date().toISOString(),
  };
  await db
    .insertInto('receipt')
    .values({ key, ...values })
    // An expired one may not have been swept yet.
    .onConflict((clash) => clash.column('key').doUpdateSet(values))
    .execute();
}

export async function addAnswer({ store, keys }: App, key: string, answer: string): Promise<void> {
  const values = { state: 'answered' as const, answer: keys.seal('receipt', answer) };
  await store.write(({ db }) =>
    db.updateTable('receipt').set(values).where('key', '=', key).where('state', '!=', 'forgotten').execute(),
  );
}

export async function removeReceipt({ store }: App, key: string): Promise<void> {
  await store.write(({ db }) => db.deleteFrom('receipt').where('key', '=', key).execute());
}

/** For an erasure. Anybody's answer may name the person, so all go. The receipts stay, and nothing is done twice. */
export async function forgetAnswers({ db }: Work): Promise<void> {
  await db
    .updateTable('receipt')
    .set({ state: 'forgotten', answer: null })
    .where('state', 'in', ['unanswered', 'answered'])
    .execute();
}

export async function sweepReceipts({ store }: App): Promise<void> {
  await store.write(({ db }) => db.deleteFrom('receipt').where('createdAt', '<', daysFromNow(-KEPT_DAYS)).execute());
}
