import {
  allows,
  demand,
  existingIds,
  findRow,
  forbidden,
  PlainList,
  reachable,
  readable,
  recordOncePerLogin,
  rowEvent,
  rulesFor,
  type Handler,
  type Stored,
  type Work,
} from 'haven-console/server';
import { actorOfAccount, notify } from '../../../identity/server';

/** The entry's owner, their therapist and earlier commenters: those of them who can read the comment now. */
async function announce(work: Work, { id, journalEntryId, userId }: Stored<'comment'>): Promise<void> {
  const { db } = work;
  const owner = await db
    .selectFrom('journalEntry')
    .innerJoin('user', 'user.id', 'journalEntry.userId')
    .select(['user.id', 'therapistId'])
    .where('journalEntry.id', '=', journalEntryId)
    .executeTakeFirstOrThrow();
  const commenters = db.selectFrom('comment').select('userId').where('journalEntryId', '=', journalEntryId);
  const involved = await db
    .selectFrom('user')
    .selectAll()
    .where(({ or, eb }) => or([eb('id', 'in', [owner.id, owner.therapistId ?? owner.id]), eb('id', 'in', commenters)]))
    .where('id', '!=', userId)
    .execute();
  for (const account of involved) {
    const reader = { ...work, actor: await actorOfAccount(work, account) };
    if (!allows(reader.actor, 'comments.read')) continue;
    if ((await existingIds(reachable(reader, work.app.entity('comment')), [id])).size > 0)
      await notify(work, account.id, { kind: 'comment', fromId: userId, link: `/journal-entries/${journalEntryId}` });
  }
}

export const commentRules = rulesFor('comment', {
  /** Nobody puts words in another's mouth. An administrator may take a comment down. */
  authorize({ work: { actor }, action, previous }) {
    if (!previous) return demand(actor, 'journalEntries.read');
    if (previous.userId !== actor.userId && !(action === 'delete' && actor.administrator))
      throw forbidden('NOT_THE_AUTHOR');
  },
  beforeWrite({ work, values, previous }) {
    if (!previous) values.userId ??= work.actor.userId as number;
  },
  afterWrite: ({ work, row, previous }) => (previous ? undefined : announce(work, row)),
});

const COMMENTS = new PlainList({
  id: 'integer',
  comment: 'longText',
  userId: 'integer',
  createdAt: 'dateTime',
  updatedAt: 'dateTime',
});

export const entryComments: Handler<'entryComments'> = async (call) => {
  const entry = await findRow(call, call.app.entity('journalEntry'), call.params.id);
  const visible = readable(call, call.app.entity('comment')).select('id').where('journalEntryId', '=', entry.id);
  const comments = call.db
    .selectFrom('comment')
    .innerJoin('user', 'user.id', 'comment.userId')
    .selectAll('comment')
    .select(['firstName', 'lastName'])
    .where('comment.id', 'in', visible.$castTo<{ id: number }>());
  const page = await COMMENTS.read(call.query, comments, 'comment.id', call.app.seals.of('comment'));
  if (page.rows.length > 0) {
    const event = await rowEvent(call, call.app.entity('journalEntry'), entry, 'read', 'Opened the comments on');
    await recordOncePerLogin(call, [{ ...event, objectType: 'comment', objectId: undefined }]);
  }
  const rows = page.rows.map(({ firstName, lastName, ...comment }) => ({
    ...comment,
    userDetail: [{ id: comment.userId, firstName, lastName }],
  }));
  return { ...page, rows };
};
