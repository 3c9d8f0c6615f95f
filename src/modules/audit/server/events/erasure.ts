import {
  chunks,
  containsText,
  held,
  piecework,
  SYSTEM,
  updateTexts,
  writeToTheEnd,
  type App,
  type Change,
  type Tables,
  type Work,
} from 'haven-console/server';
import { expressionBuilder, type Expression, type SqlBool } from 'kysely';
import { searchColumnsOf, type Personal } from './chain';
import { agreesWithLink, sealOf, type EventRow } from './proof';

export const ERASED_NAME = 'deleted user';
const HIDDEN: Change = { hidden: true };

const changesIn = ({ changes }: Personal): Record<string, Change> => JSON.parse(changes ?? '{}') as never;

const personalPart = ({ user, description, ipaddress, changes }: Personal): Personal => ({
  user,
  description,
  ipaddress,
  changes,
});

/** The events that `where` finds, and what is to be left of each. */
interface Pass {
  where: Expression<SqlBool>;
  edit(row: EventRow): Partial<Personal>;
}

/** Gives the ids that it looked at. An event that had been tampered with gets no seal, so it is still caught. */
async function rewrite({ app, db }: Work, { where, edit }: Pass, after: number, size: number): Promise<number[]> {
  const erasedAt = new Date().toISOString();
  const found = db.selectFrom('systemEvent').selectAll().where(where).where('id', '>', after);
  // Held, or the erasure of another person in the same event could write this one's name back.
  const rows = await held(db, found.orderBy('id').limit(size)).execute();
  const ids = rows.map(({ id }) => id);
  if (ids.length === 0) return ids;
  const links = await db.selectFrom('eventLink').selectAll().where('id', 'in', ids).execute();
  const rewritten = rows.flatMap((row) => {
    const left = personalPart({ ...row, ...edit(row) });
    if (JSON.stringify(left) === JSON.stringify(personalPart(row))) return [];
    const link = links.find(({ id }) => id === row.id);
    const seal = link && agreesWithLink(app, row, link) ? sealOf(app.keys.present, link, erasedAt, left) : null;
    return { id: row.id, ...left, seal, ...searchColumnsOf(app, { ...row, ...left }) };
  });
  await updateTexts(db, 'systemEvent', rewritten);
  for (const some of chunks(rewritten.map(({ id }) => id)))
    await db.updateTable('systemEvent').set({ salt: null, erasedAt }).where('id', 'in', some).execute();
  return ids;
}

/** Takes out a whole address, and leaves a longer one that ends or starts with it. */
function withoutAddress(text: string, email: string): string {
  const literal = email.replace(/[$*+.?^{|}/]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}._+-])${literal}(?!\\.?[\\p{L}\\p{N}-])`, 'giu'), '(erased)');
}

/** The first pass adds the person's former addresses to `emails`, each of which then gets a pass of its own. */
function* passesFor(app: App, userId: number, emails: Set<string>): Generator<Pass> {
  const eb = expressionBuilder<Tables, 'systemEvent'>();
  yield {
    where: eb.and({ objectId: userId, performedOn: 'user' }),
    edit(row) {
      const changes = changesIn(row);
      for (const value of Object.values(changes.email ?? {})) if (typeof value === 'string') emails.add(value);
      if (row.action === 'erase') return {};
      return {
        description: `User #${userId} (erased)`,
        changes: row.changes && JSON.stringify(Object.fromEntries(Object.keys(changes).map((name) => [name, HIDDEN]))),
        // Before signing in, as at a sign-up or a failed attempt, the person acts without an id.
        ipaddress: row.creatorId === null ? null : row.ipaddress,
      };
    },
  };
  yield { where: eb('creatorId', '=', userId), edit: () => ({ user: ERASED_NAME, ipaddress: null }) };
  for (const email of emails)
    yield {
      where: containsText(app.store.dialect, app.entity('systemEvent'), email),
      edit(row) {
        const description = withoutAddress(row.description, email);
        const isTheirs = description !== row.description && row.creatorId === null;
        return {
          description,
          changes: row.changes && withoutAddress(row.changes, email),
          user: row.user && withoutAddress(row.user, email),
          ipaddress: isTheirs ? null : row.ipaddress,
        };
      },
    };
}

export const trailErasure = piecework<
  { userId: number; emails: string[] },
  { pass: number; after: number; emails: string[] }
>('eraseEvents', async (work, person, place = { pass: 0, after: 0, emails: person.emails }, size) => {
  const emails = new Set(place.emails);
  let room = size;
  let pass = -1;
  for (const next of passesFor(work.app, person.userId, emails)) {
    if (++pass < place.pass) continue;
    const seen = await rewrite(work, next, pass === place.pass ? place.after : 0, room);
    room -= seen.length;
    if (room === 0) return { pass, after: seen.at(-1) as number, emails: [...emails] };
  }
  work.app.store.noteErasure();
  return undefined;
});

/**
 * Takes a person out of the trail: their name and address from what they did, all values from what was done to their
 * account, and their email from any other event. Ids, actions and times stay. It begins at the end of `work`, so it
 * covers that work's own events too, such as the deletion. What is too much for one write is left to a task.
 */
export async function eraseFromEvents(work: Work, userId: number, email?: string): Promise<void> {
  work.record({
    action: 'erase',
    category: 'people',
    description: `Erased User #${userId} from the events`,
    objectType: 'user',
    objectId: userId,
    whenStored: () => trailErasure.begin(work, { userId, emails: email ? [email] : [] }),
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
    await writeToTheEnd({ app, actor: SYSTEM }, (work) => eraseFromEvents(work, objectId as number));
  }
}
