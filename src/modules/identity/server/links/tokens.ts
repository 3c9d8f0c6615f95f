import { createHash, randomBytes } from 'node:crypto';
import { forbidden, held, sortKey, type Db, type Stored, type Work } from 'haven-console/server';
import { holdAccount } from '../session/hold';

export type Link = Stored<'mailedLink'>;
export type LinkType = Link['type'];

const KINDS: Record<LinkType, { page: string; hours: number }> = {
  'reset-request': { page: '/reset-password', hours: 1 },
  'set-request': { page: '/reset-password', hours: 72 },
  'verify-request': { page: '/verify-email', hours: 24 },
  invitation: { page: '/signup', hours: 7 * 24 },
};

const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** The link's address. It is built on the server's own URL, never on a request's Host header. */
export async function issueLink(
  { app, db }: Work,
  link: Pick<Link, 'type' | 'email' | 'userId'> & Partial<Link>,
  query: Record<string, string> = {},
): Promise<string> {
  const { page, hours } = KINDS[link.type];
  const token = randomBytes(32).toString('hex');
  const expiresAt = new Date(Date.now() + hours * 3600_000).toISOString();
  await db
    .insertInto('mailedLink')
    .values({ ...link, tokenHash: hashOf(token), expiresAt, used: false })
    .execute();
  return `${app.url}${page}?${new URLSearchParams({ token, ...query })}`;
}

/** A write holds the link that it finds, so only one can spend it. */
export const findLink = (db: Db, token: string): Promise<Link | undefined> =>
  held(db, db.selectFrom('mailedLink').selectAll().where('tokenHash', '=', hashOf(token))).executeTakeFirst();

export const isLive = ({ used, expiresAt }: Link): boolean => !used && Date.parse(expiresAt) > Date.now();

/** One refusal for a link that is unknown, used, expired or made for something else. */
export async function liveLink(db: Db, token: string, ...types: LinkType[]): Promise<Link> {
  const link = await findLink(db, token);
  if (!link || !types.includes(link.type) || !isLive(link)) throw forbidden('LINK_EXPIRED');
  return link;
}

export async function spendLink({ db }: Work, token: string, ...types: LinkType[]): Promise<Link> {
  const link = await liveLink(db, token, ...types);
  await db.updateTable('mailedLink').set({ used: true }).where('id', '=', link.id).execute();
  return link;
}

/** Ends every link that would open this account. The invitations that it sent stay. */
export async function revokeLinks({ db }: Work, userId: number): Promise<void> {
  await holdAccount(db, userId);
  await db
    .updateTable('mailedLink')
    .set({ used: true })
    .where('userId', '=', userId)
    .where('type', '!=', 'invitation')
    .execute();
}

/** An invitation refers to its sender, so it does not go with the account of the address that it was sent to. */
export async function dropInvitationsTo({ db }: Work, address: string): Promise<void> {
  const invitations = db.selectFrom('mailedLink').select(['id', 'email']).where('type', '=', 'invitation');
  for (const { id, email } of await invitations.execute())
    if (sortKey(email) === sortKey(address)) await db.deleteFrom('mailedLink').where('id', '=', id).execute();
}
