import {
  forbidden,
  held,
  invalid,
  rulesFor,
  updateOne,
  type Actor,
  type Reader,
  type Work,
} from 'haven-console/server';
import { covers, demandStanding, rightsOf } from '../../identity/server';
import { hashOf, newSecret } from './secret';
import { endOf, isPast, makerOf, type Token } from './standing';

/** A new token's secret, which only the write that made it can present. */
const fresh = new WeakMap<Reader, string>();

async function checkProfile({ app, db, actor }: Work, id = 0): Promise<void> {
  const profile = await db.selectFrom('permissionProfile').selectAll().where('id', '=', id).executeTakeFirst();
  if (!profile) throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'profileId' });
  if (!covers(actor, rightsOf(app.catalog, profile))) throw forbidden({ msg: 'GRANTS_MORE', param: 'profileId' });
}

/** A block revokes only the tokens that it finds, so none may be stored after it by a call that began before. */
async function holdMaker(work: Work): Promise<void> {
  const { db, actor } = work;
  await held(db, db.selectFrom('user').select('id').where('id', '=', actor.userId)).execute();
  if (!(await makerOf(work, actor.userId))) throw forbidden();
}

/** Nobody ends the tokens of someone who holds more than they do. */
export async function demandMayEnd(work: Work, { makerId }: Token): Promise<void> {
  if (makerId === work.actor.userId) return;
  const maker = await work.db.selectFrom('user').selectAll().where('id', '=', makerId).executeTakeFirstOrThrow();
  await demandStanding(work, maker);
}

export const tokenRules = rulesFor('serviceToken', {
  async authorize({ work, values, previous }) {
    if (previous) return demandMayEnd(work, previous);
    if (isPast(values.expiryDate ?? '')) throw invalid({ msg: 'TOKEN_EXPIRY_PAST', param: 'expiryDate' });
    await holdMaker(work);
    await checkProfile(work, values.profileId);
  },

  beforeWrite({ work, values, previous }) {
    if (previous) return;
    const secret = newSecret();
    fresh.set(work, secret);
    Object.assign(values, { makerId: work.actor.userId, tokenHash: hashOf(secret) });
  },

  describe: ({ row, previous }) => (previous && row.revoked && !previous.revoked ? { verb: 'Revoked' } : undefined),

  async present({ reader, rows, records }) {
    const secret = fresh.get(reader);
    const makers = new Map<Token['makerId'], Actor | undefined>();
    for (const id of new Set(rows.map(({ makerId }) => makerId))) makers.set(id, await makerOf(reader, id));
    rows.forEach((row, index) =>
      Object.assign(records[index] ?? {}, {
        status: endOf(row) ?? (makers.get(row.makerId) ? 'active' : 'suspended'),
        token: secret && row.tokenHash === hashOf(secret) ? secret : undefined,
      }),
    );
  },
});

/** An account may be blocked because it was taken over, so unblocking it must bring no token back. */
export const revokeOnBlock = rulesFor('user', {
  async afterWrite({ work, previous, row }) {
    const isBlockedByCaller = row.isBlocked && !previous?.isBlocked && work.actor.holder !== null;
    if (!isBlockedByCaller) return;
    const tokens = await work.db.selectFrom('serviceToken').selectAll().where('makerId', '=', row.id).execute();
    for (const token of tokens) if (!endOf(token)) await updateOne(work, 'serviceToken', token.id, { revoked: true });
  },
});
