import { ROLE } from 'haven-console/roles';
import { forbidden, invalid, rulesFor, type Db, type Reader, type Stored } from 'haven-console/server';
import { covers, defaultProfileOf, profileRights } from '../profiles/rights';

type Standing = Pick<Stored<'user'>, 'roleId' | 'profileId'>;

/** Nobody edits, deletes or signs out an account that holds more than they do. */
export async function demandStanding({ app, db, actor }: Reader, account: Standing): Promise<void> {
  if (!actor.administrator && !covers(actor, await profileRights({ app, db }, account))) throw forbidden('HOLDS_MORE');
}

const builtInOf = async (db: Db, id: number): Promise<string | null | undefined> =>
  (await db.selectFrom('permissionProfile').select('builtIn').where('id', '=', id).executeTakeFirst())?.builtIn;

/** Or an administrator who is given the role of a user would go on holding everything. */
async function followsRole({ app, db }: Reader, previous: Standing, next: Standing): Promise<boolean> {
  if (next.roleId === previous.roleId || !next.profileId || next.profileId !== previous.profileId) return false;
  return (await builtInOf(db, next.profileId)) === defaultProfileOf(app.catalog, previous.roleId);
}

export const rights = rulesFor('user', {
  async authorize({ work, action, values, previous }) {
    const { app, db, actor } = work;
    const next: Standing = { roleId: ROLE.user, profileId: null, ...previous, ...values };
    const isUnchanged = next.roleId === previous?.roleId && next.profileId === previous.profileId;
    if (previous && previous.id !== actor.userId) await demandStanding(work, previous);
    if (action === 'delete' || isUnchanged) return;
    if (previous && (await followsRole(work, previous, next))) values.profileId = next.profileId = null;
    if (actor.administrator) return;
    if (next.profileId && (await builtInOf(db, next.profileId)) === undefined)
      throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'profileId' });
    if (!covers(actor, await profileRights({ app, db }, next)))
      throw forbidden({ msg: 'GRANTS_MORE', param: next.profileId ? 'profileId' : 'roleId' });
  },
});
