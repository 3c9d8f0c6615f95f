import {
  conflict,
  LIST_CHANGED,
  MAX_VIEWS,
  notFound,
  sendToUsers,
  withChange,
  withOperations,
  write,
  type Entity,
  type Reader,
  type Schemas,
} from 'haven-console/server';

type Preference = Schemas['ListPreference'];

const MAX_COLUMNS = 200;

/** Stores what `change` makes of the caller's preference, and tells their other browsers. */
async function store(
  caller: Reader,
  list: string,
  change: (before: Preference, entity: Entity) => Preference,
): Promise<Preference> {
  const own = { userId: caller.actor.userId as number, list };
  if (!Object.hasOwn(caller.app.catalog.entities, list)) throw notFound();
  return write(caller, async ({ app, db, guard, afterCommit }) => {
    await guard('preferences', own.userId);
    const before = await db
      .deleteFrom('preference')
      .where((where) => where.and(own))
      .returning('value')
      .executeTakeFirst();
    const after = change(JSON.parse(before?.value ?? '{}') as Preference, app.catalog.entities[list] as Entity);
    if ((after.views?.length ?? 0) > MAX_VIEWS) throw conflict({ msg: 'TOO_MANY_VIEWS', args: { max: MAX_VIEWS } });
    if ((after.columns?.length ?? 0) > MAX_COLUMNS)
      throw conflict({ msg: 'TOO_MANY_ITEMS', param: 'column', args: { max: MAX_COLUMNS } });
    await db
      .insertInto('preference')
      .values({ ...own, value: JSON.stringify(after) })
      .execute();
    afterCommit(() => sendToUsers(app, [own.userId], { type: LIST_CHANGED, data: { entity: 'preference' } }));
    return after;
  });
}

export const preferences = withOperations('preferences', {
  handlers: {
    async ownPreferences({ db, actor }) {
      const rows = await db
        .selectFrom('preference')
        .select(['list', 'value'])
        .where('userId', '=', actor.userId)
        .execute();
      return Object.fromEntries(rows.map(({ list, value }) => [list, JSON.parse(value) as object]));
    },

    async savePreference(call) {
      await store(call, call.params.list, (before) => ({ ...before, ...call.body }));
    },

    changePreference: (call) =>
      store(call, call.params.list, (before, { columns }) => withChange(before, call.body, columns)),
  },
});
