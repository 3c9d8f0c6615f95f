import { untyped, type Db, type Retained, type Work } from 'haven-console/server';
import { chainAnchor, moveAnchor } from './anchor';
import { chainedHash, chainHead } from './chain';
import { agreesWithLink } from './proof';

/** The newest event stays, since the chain goes on from it. So do those that a collector has still to get. */
async function lastRemovable(db: Db): Promise<number> {
  const cursors = await db.selectFrom('syslogCursor').select('position').execute();
  return Math.min((await chainHead(db)).id - 1, ...cursors.map(({ position }) => position));
}

/** It stops at an event that does not verify: removing that would remove the evidence. */
async function prune(work: Work, ids: number[]): Promise<number> {
  const { app, db } = work;
  const links = await db.selectFrom('eventLink').selectAll().where('id', 'in', ids).orderBy('id').execute();
  const found = await db.selectFrom('systemEvent').selectAll().where('id', 'in', ids).execute();
  const rows = new Map(found.map((row) => [row.id, row]));
  const anchor = await chainAnchor(work);
  let last = anchor;
  let signers = app.keys.generations;
  for (const link of links) {
    const row = rows.get(link.id);
    const signer = signers.findIndex((keys) => link.hash === chainedHash(keys, last.hash, link));
    if (signer > 0) signers = signers.slice(signer);
    if (!row || signer < 0 || !agreesWithLink(app, row, link, signers)) break;
    last = link;
  }
  if (last === anchor) return 0;
  const gone = links.map(({ id }) => id).filter((id) => id <= last.id);
  for (const table of ['systemEvent', 'eventLink'] as const)
    await db.deleteFrom(table).where('id', 'in', gone).execute();
  await moveAnchor(work, last);
  return gone.length;
}

export const oldEvents: Retained = {
  name: 'systemEvent',
  label: { en: 'System Events', ru: 'Системные события' },
  // Or an administrator could remove the trace of what they did yesterday.
  minDays: 30,
  inOrder: true,
  olderThan: async ({ db }, before) =>
    untyped(db)
      .selectFrom('systemEvent')
      .where('createdAt', '<', before)
      .where('id', '<=', await lastRemovable(db)),
  remove: prune,
};
