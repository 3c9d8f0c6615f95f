import { asText, roleOf, rulesFor } from 'haven-console/server';
import { sql } from 'kysely';
import { statusOf } from '../../contract/account-status';
import { usersWithFactor } from '../factors';

export const presentation = rulesFor('user', {
  listParameters: ({ status, ...rest }) =>
    status ? { ...rest, status: [status].flat().map((name) => asText(name).toLowerCase()) } : rest,

  sqlOf: {
    status: () =>
      sql`case when "user"."isBlocked" then 'blocked' when "user"."active" then 'active' else 'pending' end`,
  },

  async present({ reader: { app, db }, rows, records }) {
    const guarded = await usersWithFactor(
      db,
      rows.map(({ id }) => id),
    );
    for (const [index, record] of records.entries()) {
      record.hasPassword = Boolean(rows[index]?.passwordHash);
      record.twoFactor = guarded.has(record.id);
      record.role = roleOf(app.catalog.access.roles, record.roleId);
      record.status = statusOf(record);
    }
  },
});
