/** Saved views that belong to a profile. They hold a question and no rows, so each reader finds only their own. */
import {
  acceptValue,
  allows,
  askedEntity,
  conflict,
  demand,
  forbidden,
  MAX_VIEWS,
  notFound,
  sortKey,
  withOperations,
  write,
  type Entity,
  type Reader,
  type Schemas,
  type Work,
} from 'haven-console/server';
import { defaultProfileOf, PROFILE_COLUMNS, rightsOf } from '../profiles/rights';

type Audience = Schemas['ViewAudience'];

const VIEW_COLUMNS = ['id', 'name', 'query', 'profileId'] as const;

function listOf(reader: Reader, name: string): Entity {
  const entity = askedEntity(reader, name);
  demand(reader.actor, `${entity.module}.read`);
  return entity;
}

/**
 * The caller's own profile, and those that they may share with. People of one profile may work for different clients,
 * and a view's search can name a person, so only those who reach every row may share.
 */
async function audiencesOf({ app, db, actor }: Reader, list: Entity): Promise<{ ownId?: number; offered: Audience[] }> {
  const profiles = await db
    .selectFrom('permissionProfile')
    .select(['id', 'name', ...PROFILE_COLUMNS])
    .orderBy('id')
    .execute();
  const account = await db
    .selectFrom('user')
    .select(['profileId', 'roleId'])
    .where('id', '=', actor.userId)
    .executeTakeFirst();
  const byRole = account && defaultProfileOf(app.catalog, account.roleId);
  const ownId = account?.profileId ?? profiles.find(({ builtIn }) => builtIn && builtIn === byRole)?.id;
  const offered = profiles
    .filter(({ id }) => actor.scope === 'all' && (id === ownId || allows(actor, 'permissionProfile.update')))
    .filter((profile) => allows(rightsOf(app.catalog, profile), `${list.module}.read`))
    .map(({ id, name }) => ({ id, name }));
  return { ownId, offered };
}

function record(work: Work, action: 'create' | 'delete', list: Entity, profileId: number): void {
  work.record({
    action,
    category: work.app.entity('permissionProfile').category,
    description: `${action === 'create' ? 'Shared' : 'Stopped sharing'} a view of ${list.label.en} with Permission profile #${profileId}`,
  });
}

export const sharedViews = withOperations('sharedViews', {
  handlers: {
    async listSharedViews(call) {
      const list = listOf(call, call.params.entity);
      const { ownId, offered } = await audiencesOf(call, list);
      const views = await call.db
        .selectFrom('sharedView')
        .select(VIEW_COLUMNS)
        .where('list', '=', list.name)
        .orderBy('id')
        .execute();
      const isListed = (id: number): boolean => id === ownId || offered.some((profile) => profile.id === id);
      return { views: views.filter(({ profileId }) => isListed(profileId)), profiles: offered };
    },

    shareView(call) {
      const list = listOf(call, call.params.entity);
      const { profileId, query } = call.body;
      const name = acceptValue({ name: 'name', kind: 'text', required: true }, call.body.name.trim()) as string;
      return write(call, async (work) => {
        await work.guard('sharedViews', profileId);
        if (!(await audiencesOf(work, list)).offered.some(({ id }) => id === profileId))
          throw forbidden('MAY_NOT_SHARE');
        const place = { list: list.name, profileId };
        const others = await work.db
          .selectFrom('sharedView')
          .select(['id', 'name'])
          .where((where) => where.and(place))
          .execute();
        const namesake = others.find((view) => sortKey(view.name) === sortKey(name));
        if (namesake) await work.db.deleteFrom('sharedView').where('id', '=', namesake.id).execute();
        else if (others.length >= MAX_VIEWS) throw conflict({ msg: 'TOO_MANY_VIEWS', args: { max: MAX_VIEWS } });
        record(work, 'create', list, profileId);
        return work.db
          .insertInto('sharedView')
          .values({ ...place, name, query })
          .returning(VIEW_COLUMNS)
          .executeTakeFirstOrThrow();
      });
    },

    async unshareView(call) {
      const list = listOf(call, call.params.entity);
      await write(call, async (work) => {
        const { offered } = await audiencesOf(work, list);
        const removed = await work.db
          .deleteFrom('sharedView')
          .where((where) => where.and({ id: call.params.id, list: list.name }))
          .returning('profileId')
          .executeTakeFirst();
        if (!removed) throw notFound();
        if (!offered.some(({ id }) => id === removed.profileId)) throw forbidden('MAY_NOT_SHARE');
        record(work, 'delete', list, removed.profileId);
      });
    },
  },
});
