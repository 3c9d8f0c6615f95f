import { asText, invalid, roleOf, rulesFor } from 'haven-console/server';
import { STATUS_FILTERS, statusOf } from '../../contract/account-status';
import { usersWithFactor } from '../factors';

export const presentation = rulesFor('user', {
  listParameters({ status, ...rest }) {
    if (!status) return rest;
    const filters = Object.entries(STATUS_FILTERS).find(([name]) => name === asText(status).toLowerCase())?.[1];
    const options = Object.keys(STATUS_FILTERS).join(', ');
    if (!filters) throw invalid({ msg: 'NOT_AN_OPTION', param: 'status', args: { options } });
    return { ...rest, ...filters };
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
