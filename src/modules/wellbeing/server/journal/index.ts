import {
  acceptValue,
  daysFromNow,
  everyRow,
  existingIds,
  findRow,
  invalid,
  notFound,
  present,
  settledRows,
  withOperations,
  write,
  type Reader,
  type Stored,
} from 'haven-console/server';
import { partsOf } from '../../contract/shared-link';
import { commentRules, entryComments } from './comments';
import { fillJournal } from './demo';
import { entryEvent, entryRules } from './entries';
import {
  createLink,
  currentVisitor,
  findLink,
  linksPart,
  partsIn,
  recordLinkChange,
  showLink,
  stateOf,
  visitorOf,
} from './links';

const DEFAULT_LIFE_DAYS = 7;

function expiryOf(given: string | null | undefined): string {
  const expiry = new Date(given ?? daysFromNow(DEFAULT_LIFE_DAYS)).toISOString();
  if (Date.parse(expiry) <= Date.now()) throw invalid({ msg: 'NOT_IN_THE_FUTURE', param: 'expiryTime' });
  return acceptValue({ name: 'expiryTime', kind: 'dateTime' }, expiry) as string;
}

/** One answer for every link that does not open, so that it tells a guesser nothing. */
async function waitingLink(reader: Reader, shareId: string): Promise<Stored<'sharedLink'>> {
  const link = await findLink(reader, shareId);
  if (!link || stateOf(link) !== 'waiting') throw notFound('LINK_EXPIRED');
  const entries = settledRows(reader, reader.app.entity('journalEntry'));
  if ((await existingIds(entries, [link.journalEntryId])).size === 0) throw notFound('LINK_EXPIRED');
  return link;
}

export const journal = withOperations('journal', {
  handlers: {
    entryComments,

    shareEntry: (call) =>
      write(call, async (work) => {
        const { expiryTime, expiry, notes } = call.body;
        const { id } = await findRow(work, work.app.entity('journalEntry'), call.params.id);
        const text = acceptValue({ name: 'notes', kind: 'longText' }, notes) as string | null;
        return showLink(call.app, await createLink(work, id, expiryOf(expiryTime ?? expiry), text ?? ''));
      }),

    async entryLinks(call) {
      const { id } = await findRow(call, call.app.entity('journalEntry'), call.params.id);
      const links = call.db.selectFrom('sharedLink').selectAll().where('journalEntryId', '=', id).orderBy('id', 'desc');
      return (await links.execute()).map((link) => showLink(call.app, link));
    },

    revokeLink: (call) =>
      write(call, async (work) => {
        const { id } = await findRow(work, work.app.entity('journalEntry'), call.params.id);
        const revoked = await work.db
          .updateTable('sharedLink')
          .set({ revokedAt: new Date().toISOString() })
          .where('id', '=', call.params.linkId)
          .where('journalEntryId', '=', id)
          .returning('id')
          .executeTakeFirst();
        if (!revoked) throw notFound();
        recordLinkChange(work, await entryEvent('revoke', 'Revoked a link to', work, id));
      }),

    async linkDetails(call) {
      const { shareId = '', notes } = partsOf(call.body.link);
      const link = await findLink(call, shareId);
      const rows = link && !link.revokedAt && partsIn(call.app, link).notes === notes ? [showLink(call.app, link)] : [];
      return { rows, count: rows.length };
    },

    async openSharedEntry(call) {
      // A guess is turned away before it can queue with the writers. The check inside settles a race.
      await waitingLink(call, call.params.shareId);
      return write(call, async (work) => {
        const { id, journalEntryId } = await waitingLink(work, call.params.shareId);
        await work.db
          .updateTable('sharedLink')
          .set({ openedAt: new Date().toISOString() })
          .where('id', '=', id)
          .execute();
        recordLinkChange(work, await entryEvent('read', 'Opened a link to', work, journalEntryId));
        const entry = await findRow(
          work,
          work.app.entity('journalEntry'),
          journalEntryId,
          everyRow(work.db, work.app.entity('journalEntry')),
        );
        const visitor = { ...visitorOf(id), origin: call.actor.origin };
        // The answer's schema lets through only the fields that the page shows.
        return (await present({ ...work, actor: visitor }, work.app.entity('journalEntry'), [entry])) as {
          emotion: string;
        }[];
      });
    },
  },
  notifications: { comment: 'Commented on a journal entry' },
  rules: [entryRules, commentRules],
  personalData: [linksPart],
  holders: { link: currentVisitor },
  demo: { order: 30, fill: fillJournal },
});
