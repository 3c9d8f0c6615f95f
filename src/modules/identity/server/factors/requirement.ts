import { chunks, held, rulesFor, SYSTEM, write, type App, type Work } from 'haven-console/server';
import { isFactorRequired, usersWithFactor } from './state';

/** Asks again under the account's row, since its owner may be enrolling just now. */
async function markAccount(work: Work, userId: number): Promise<void> {
  const { db } = work;
  const account = await held(
    db,
    db.selectFrom('user').select(['roleId', 'profileId']).where('id', '=', userId),
  ).executeTakeFirst();
  if (!account) return;
  const mustEnrol = (await isFactorRequired(work, account)) && !(await usersWithFactor(db, [userId])).has(userId);
  await db.updateTable('login').set({ mustEnrol }).where('userId', '=', userId).execute();
}

/** Marks the open logins that owe a second factor, so that no request has to work it out. */
async function markLogins(work: Work, userId?: number): Promise<void> {
  const { db } = work;
  const all = db
    .selectFrom('login')
    .innerJoin('user', 'user.id', 'login.userId')
    .select(['userId', 'roleId', 'profileId', 'mustEnrol'])
    .distinct();
  for (const logins of chunks(await (userId ? all.where('userId', '=', userId) : all).execute())) {
    const enrolled = await usersWithFactor(
      db,
      logins.map((login) => login.userId),
    );
    for (const login of logins) {
      const mustEnrol = (await isFactorRequired(work, login)) && !enrolled.has(login.userId);
      if (mustEnrol !== login.mustEnrol) await markAccount(work, login.userId);
    }
  }
}

/** `REQUIRE_SECOND_FACTOR` may have changed since the open logins began. */
export const applyRequirement = (app: App): Promise<void> => write({ app, actor: SYSTEM }, markLogins);

export const requirementRules = rulesFor('user', {
  afterWrite: ({ work, previous, row }) =>
    previous && (previous.roleId !== row.roleId || previous.profileId !== row.profileId)
      ? markLogins(work, row.id)
      : undefined,
});
