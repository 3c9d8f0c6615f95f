import { randomBytes } from 'node:crypto';
import {
  ANONYMOUS,
  held,
  type Actor,
  type App,
  type Reader,
  type Schemas,
  type Stored,
  type SystemEvent,
  type Work,
} from 'haven-console/server';
import { pagesOf, partField, type PersonalPart } from '../../../identity/server';
import { sharedPath, type LinkParts } from '../../contract/shared-link';
import { entryEvent } from './entries';

type Link = Stored<'sharedLink'>;
type ShownLink = Schemas['SharedLink'];

const PURPOSE = 'shared-link';
const SHARE_ID_BYTES = 18;

export const partsIn = (app: App, { sealed }: Link): LinkParts =>
  JSON.parse(app.keys.unseal(PURPOSE, sealed)) as LinkParts;

export function stateOf({ revokedAt, openedAt, expiresAt }: Link): ShownLink['state'] {
  if (revokedAt) return 'revoked';
  if (openedAt) return 'opened';
  return Date.parse(expiresAt) > Date.now() ? 'waiting' : 'expired';
}

export function showLink(app: App, link: Link): ShownLink {
  const parts = partsIn(app, link);
  return {
    ...link,
    link: app.url + sharedPath(parts),
    notes: parts.notes || null,
    expiryTime: link.expiresAt,
    isOpened: link.openedAt !== null,
    state: stateOf(link),
  };
}

/** Records what happened to a link. It counts as a change of its entry, so that an open Share dialog follows. */
export function recordLinkChange(work: Work, event: SystemEvent): void {
  work.record(event);
  work.afterCommit(() =>
    work.app.bus.publish('changed', {
      entity: work.app.entity('journalEntry').name,
      action: 'update',
      ids: [Number(event.objectId)],
    }),
  );
}

export async function createLink(work: Work, journalEntryId: number, expiresAt: string, notes: string): Promise<Link> {
  const { app, actor, db } = work;
  const shareId = randomBytes(SHARE_ID_BYTES).toString('base64url');
  recordLinkChange(work, await entryEvent('share', 'Shared', work, journalEntryId));
  const link = {
    journalEntryId,
    creatorId: actor.userId as number,
    lookup: app.keys.sign(PURPOSE, shareId),
    sealed: app.keys.seal(PURPOSE, JSON.stringify({ shareId, notes } satisfies LinkParts)),
    expiresAt,
    createdAt: new Date().toISOString(),
  };
  return db.insertInto('sharedLink').values(link).returningAll().executeTakeFirstOrThrow();
}

/** A write holds the link that it finds, so only one can open it. */
export const findLink = ({ app, db }: Reader, shareId: string): Promise<Link | undefined> =>
  held(
    db,
    db.selectFrom('sharedLink').selectAll().where('lookup', '=', app.keys.sign(PURPOSE, shareId)),
  ).executeTakeFirst();

/** Whoever opened a link. Their one signed URL is that of the emotion's picture. */
export const visitorOf = (linkId: number): Actor => ({
  ...ANONYMOUS,
  permissions: { emotions: ['read'] },
  holder: `link-${linkId}`,
});

export async function currentVisitor({ store }: App, linkId: number): Promise<Actor | undefined> {
  const link = await store.db.selectFrom('sharedLink').selectAll().where('id', '=', linkId).executeTakeFirst();
  return link && stateOf(link) === 'opened' ? visitorOf(linkId) : undefined;
}

/** The links to a person's entries, without their addresses, which may still open. */
export const linksPart: PersonalPart = {
  name: 'sharedLinks',
  label: { en: 'Shared links', ru: 'Ссылки на записи' },
  fields: [
    partField('journalEntryId', 'integer', 'Journal entry', 'Запись дневника'),
    partField('notes', 'longText', 'Notes', 'Заметки'),
    partField('createdAt', 'dateTime', 'Created', 'Создана'),
    partField('openedAt', 'dateTime', 'Opened', 'Открыта'),
  ],
  async *pages({ app, db }, personId) {
    const entries = db.selectFrom('journalEntry').select('id').where('userId', '=', personId);
    for await (const links of pagesOf(db.selectFrom('sharedLink').selectAll().where('journalEntryId', 'in', entries))) {
      yield links.map((link) => {
        const { journalEntryId, createdAt, openedAt } = link;
        return { journalEntryId, notes: partsIn(app, link).notes, createdAt, openedAt };
      });
    }
  },
};
