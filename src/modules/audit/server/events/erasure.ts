import { containsText, SYSTEM, write, type App, type Change, type Tables, type Work } from 'haven-console/server';
import { expressionBuilder, type Expression, type SqlBool } from 'kysely';
import { searchColumnsOf, type Personal } from './chain';
import { agreesWithLink, sealOf, type EventRow } from './proof';

export const ERASED_NAME = 'deleted user';
const HIDDEN: Change = { hidden: true };
const PAGE = 500;

const changesIn = ({ changes }: Personal): Record<string, Change> => JSON.parse(changes ?? '{}') as never;

const personalPart = ({ user, description, ipaddress, changes }: Personal): Personal => ({
  user,
  description,
  ipaddress,
  changes,
});

/** Rewrites the events that `where` finds. One that had been tampered with gets no seal, so it is still caught. */
async function rewrite(
  { app, db }: Work,
  where: Expression<SqlBool>,
  edit: (row: EventRow) => Partial<Personal>,
): Promise<void> {
  const erasedAt = new Date().toISOString();
  const found = db.selectFrom('systemEvent').selectAll().where(where).orderBy('id').limit(PAGE);
  for (let after = 0; ;) {
    const rows = await found.where('id', '>', after).execute();
    if (rows.length === 0) return;
    const ids = rows.map(({ id }) => id);
    const links = await db.selectFrom('eventLink').selectAll().where('id', 'in', ids).execute();
    for (const row of rows) {
      after = row.id;
      const left = personalPart({ ...row, ...edit(row) });
      if (JSON.stringify(left) === JSON.stringify(personalPart(row))) continue;
      const link = links.find(({ id }) => id === row.id);
      const seal = link && agreesWithLink(app, row, link) ? sealOf(app.keys, link, erasedAt, left) : null;
      const columns = { ...left, salt: null, erasedAt, seal, ...searchColumnsOf(app, { ...row, ...left }) };
      await db.updateTable('systemEvent').set(columns).where('id', '=', row.id).execute();
    }
  }
}

/** Takes out a whole address, and leaves a longer one that ends or starts with it. */
function withoutAddress(text: string, email: string): string {
  const literal = email.replace(/[$*+.?^{|}/]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}._+-])${literal}(?!\\.?[\\p{L}\\p{N}-])`, 'giu'), '(erased)');
}

async function erase(work: Work, userId: number, emails: Set<string>): Promise<void> {
  const eb = expressionBuilder<Tables, 'systemEvent'>();
  await rewrite(work, eb.and({ objectId: userId, performedOn: 'user' }), (row) => {
    const changes = changesIn(row);
    for (const value of Object.values(changes.email ?? {})) if (typeof value === 'string') emails.add(value);
    if (row.action === 'erase') return {};
    return {
      description: `User #${userId} (erased)`,
      changes: row.changes && JSON.stringify(Object.fromEntries(Object.keys(changes).map((name) => [name, HIDDEN]))),
      // Before signing in, as at a sign-up or a failed attempt, the person acts without an id.
      ipaddress: row.creatorId === null ? null : row.ipaddress,
    };
  });
  await rewrite(work, eb('creatorId', '=', userId), () => ({ user: ERASED_NAME, ipaddress: null }));
  for (const email of emails) {
    await rewrite(work, containsText(work.app.store.dialect, work.app.entity('systemEvent'), email), (row) => {
      const description = withoutAddress(row.description, email);
      const isTheirs = description !== row.description && row.creatorId === null;
      return {
        description,
        changes: row.changes && withoutAddress(row.changes, email),
        user: row.user && withoutAddress(row.user, email),
        ipaddress: isTheirs ? null : row.ipaddress,
      };
    });
  }
}

/**
 * Takes a person out of the trail: their name and address from what they did, all values from what was done to their
 * account, and their email from any other event. Ids, actions and times stay. It takes effect at the end of `work`,
 * so it covers that work's own events too, such as the deletion.
 */
export async function eraseFromEvents(work: Work, userId: number): Promise<void> {
  const account = await work.db.selectFrom('user').select('email').where('id', '=', userId).executeTakeFirst();
  work.record({
    action: 'erase',
    category: 'people',
    description: `Erased User #${userId} from the events`,
    objectType: 'user',
    objectId: userId,
    whenStored: () => erase(work, userId, new Set(account && [account.email])),
  });
}

/** Catches up with the accounts that were deleted while this module was left out. */
export async function eraseMissed(app: App): Promise<void> {
  const onAccounts = app.store.db.selectFrom('systemEvent').select('objectId').where('performedOn__key', '=', 'user');
  const missed = onAccounts
    // A refusal may name an id that never was an account's.
    .where('action__key', 'in', ['create', 'update', 'login'])
    .except(app.store.db.selectFrom('user').select('id as objectId'))
    .except(onAccounts.where('action__key', '=', 'erase'));
  for (const { objectId } of await app.store.slowly(missed.compile())) {
    await write({ app, actor: SYSTEM }, async (work) => {
      app.store.noteErasure();
      await eraseFromEvents(work, objectId as number);
    });
  }
}
