import { forbidden, invalid, ROLE, rulesFor, type Db, type Reader, type Stored } from 'haven-console/server';
import { covers, DEFAULT_PROFILES, profileRights } from '../profiles/rights';

type Standing = Pick<Stored<'user'>, 'roleId' | 'profileId'>;

/** Nobody edits, deletes or signs out an account that holds more than they do. */
export async function demandStanding({ db, actor }: Reader, account: Standing): Promise<void> {
  if (!actor.administrator && !covers(actor, await profileRights(db, account))) throw forbidden('HOLDS_MORE');
}

const builtInOf = async (db: Db, id: number): Promise<string | null | undefined> =>
  (await db.selectFrom('permissionProfile').select('builtIn').where('id', '=', id).executeTakeFirst())?.builtIn;

/** Or an administrator who is given the role of a user would go on holding everything. */
async function followsRole(db: Db, previous: Standing, next: Standing): Promise<boolean> {
  if (next.roleId === previous.roleId || !next.profileId || next.profileId !== previous.profileId) return false;
  return (await builtInOf(db, next.profileId)) === DEFAULT_PROFILES[previous.roleId];
}

export const rights = rulesFor('user', {
  async authorize({ work, action, values, previous }) {
    const { db, actor } = work;
    const next: Standing = { roleId: ROLE.user, profileId: null, ...previous, ...values };
    const isUnchanged = next.roleId === previous?.roleId && next.profileId === previous.profileId;
    if (previous && previous.id !== actor.userId) await demandStanding(work, previous);
    if (action === 'delete' || isUnchanged) return;
    if (previous && (await followsRole(db, previous, next))) values.profileId = next.profileId = null;
    if (actor.administrator) return;
    if (next.profileId && (await builtInOf(db, next.profileId)) === undefined)
      throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'profileId' });
    if (!covers(actor, await profileRights(db, next)))
      throw forbidden({ msg: 'GRANTS_MORE', param: next.profileId ? 'profileId' : 'roleId' });
  },
});
