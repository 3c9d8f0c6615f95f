import {
  daysFromNow,
  findRow,
  insertOne,
  present,
  reachable,
  updateOne,
  withOperations,
  write,
  type App,
  type Handler,
  type Records,
  type Row,
} from 'haven-console/server';
import { asDemoAccount, expiringSoon, listedConcern } from '../../identity/server';
import { actorOfSecret, actorOfTokenId, admitAsMaker } from './actor';
import { noOwnRows, noPasswords } from './no-person';
import { demandMayEnd, revokeOnBlock, tokenRules } from './rules';
import { PREFIX } from './secret';
import type { Token } from './standing';

const revokeServiceToken: Handler<'revokeServiceToken'> = (call) =>
  write(call, async (work) => {
    const entity = work.app.entity('serviceToken');
    const token = (await findRow(work, entity, call.params.id, reachable(work, entity))) as unknown as Token;
    await demandMayEnd(work, token);
    const revoked = await updateOne(work, 'serviceToken', token.id, { revoked: true });
    return (await present(work, entity, [revoked as unknown as Row]))[0] as unknown as Records['serviceToken'];
  });

/** Nobody is shown its secret. */
async function fillDemo(app: App): Promise<void> {
  await write(await asDemoAccount(app, 'administrator'), async (work) => {
    const profiles = work.db.selectFrom('permissionProfile').select('id');
    const { id } = await profiles.where('builtIn', '=', 'administrator').executeTakeFirstOrThrow();
    const expiryDate = daysFromNow(90).slice(0, 10);
    await insertOne(work, 'serviceToken', { name: 'Release pipeline', profileId: id, expiryDate });
  });
}

const tokens = withOperations('tokens', {
  handlers: { revokeServiceToken },
  bearers: { [PREFIX]: actorOfSecret },
  holders: { token: actorOfTokenId },
  admit: admitAsMaker,
  rules: [tokenRules, revokeOnBlock, noPasswords],
  rulesFrom: noOwnRows,
  attention: [
    listedConcern({
      kind: 'expiringTokens',
      text: 'Service tokens that expire within 30 days: %{subject}',
      entity: 'serviceToken',
      filter: () => ({ ...expiringSoon('expiryDate', 'date'), revoked: false }),
    }),
  ],
  demo: { order: 80, fill: fillDemo },
});

export default { tokens };
