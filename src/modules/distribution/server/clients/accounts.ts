import { ROLE } from 'haven-console/roles';
import {
  acceptInput,
  createRecords,
  present,
  rulesFor,
  updateRecords,
  withCopiedFiles,
  write,
  type Actor,
  type Columns,
  type Handler,
  type Records,
} from 'haven-console/server';

/** The client that an account or a machine belongs to. */
export const clientIdOf = ({ scopeKeys }: Actor): number | null => scopeKeys.client ?? null;

export const createClientUser: Handler<'createClientUser'> = (call) => {
  const user = call.app.entity('user');
  return withCopiedFiles(call, user, call.body, async (input) => {
    const { userId, clientId } = call.body;
    const options = { call: 'create', asText: call.request.isMultipart() } as const;
    const values = userId
      ? { clientId }
      : await acceptInput(call.actor, user, { roleId: ROLE.client, ...(input as Columns) }, options);
    return write(call, async (work) => {
      const rows = await (userId
        ? updateRecords(work, user, [{ id: userId, values }])
        : createRecords(work, user, [values]));
      return (await present(work, user, rows))[0] as Records['user'];
    });
  });
};

export const ownCompany = rulesFor('user', {
  /** One's own company is outside most scopes, and no secret. */
  async present({ reader: { actor, db }, records }) {
    const colleagues = records.filter(({ clientId }) => clientId && clientId === clientIdOf(actor));
    if (colleagues.length === 0) return;
    const company = await db
      .selectFrom('client')
      .select(['id', 'name'])
      .where('id', '=', clientIdOf(actor))
      .executeTakeFirst();
    if (company) for (const record of colleagues) record.company = company;
  },
});
