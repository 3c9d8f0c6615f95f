import { catalog } from '../../../contract/entities';
import { notFound } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { write } from '../../core/work';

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
      const own = { userId: call.actor.userId as number, list: call.params.list };
      if (!Object.hasOwn(catalog.entities, own.list)) throw notFound();
      await write(call, async ({ db }) => {
        const before = await db
          .deleteFrom('preference')
          .where((where) => where.and(own))
          .returning('value')
          .executeTakeFirst();
        const value = JSON.stringify({ ...(JSON.parse(before?.value ?? '{}') as object), ...call.body });
        await db
          .insertInto('preference')
          .values({ ...own, value })
          .execute();
      });
    },
  },
});
