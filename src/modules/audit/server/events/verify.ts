import { setImmediate } from 'node:timers/promises';
import type { App, Db, Schemas } from 'haven-console/server';
import { chainAnchor } from './anchor';
import { chainedHash, chainHead } from './chain';
import type { Checkpoint } from './checkpoints';
import { agreesWithLink, type EventRow, type Link } from './proof';

type Fault = Schemas['AuditFault'];
export type AuditResult = Schemas['AuditResult'];

/** Small enough that other requests wait only milliseconds for a page. */
const PAGE = 250;
const BEFORE_ALL = Number.MIN_SAFE_INTEGER;

/** Both halves of each event up to `lastId`, in order. One of them may be missing. */
async function* halves(db: Db, lastId: number): AsyncIterable<{ id: number; link?: Link; row?: EventRow }> {
  for (let after = BEFORE_ALL; after < lastId; await setImmediate()) {
    const links = await db
      .selectFrom('eventLink')
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE)
      .execute();
    const rows = await db
      .selectFrom('systemEvent')
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE)
      .execute();
    after = Math.min(lastId, links[PAGE - 1]?.id ?? lastId, rows[PAGE - 1]?.id ?? lastId);
    const linkOf = new Map(links.map((link) => [link.id, link]));
    const rowOf = new Map(rows.map((row) => [row.id, row]));
    const ids = [...new Set([...linkOf.keys(), ...rowOf.keys()])].filter((id) => id <= after).sort((a, b) => a - b);
    for (const id of ids) yield { id, link: linkOf.get(id), row: rowOf.get(id) };
  }
}

/** One statement, so that an event which is being written just now is seen with its link or not at all. */
async function plantedAfter(db: Db, lastId: number): Promise<number | undefined> {
  const unlinked = db
    .selectFrom('systemEvent')
    .leftJoin('eventLink', 'eventLink.id', 'systemEvent.id')
    .select('systemEvent.id')
    .where('systemEvent.id', '>', lastId)
    .where('eventLink.id', 'is', null);
  return (await unlinked.orderBy('systemEvent.id').limit(1).executeTakeFirst())?.id;
}

/** Walks the chain as it stood at the start, and stops at the first event that is not as it was written. */
async function verifyFrom(app: App, anchor: Checkpoint, checkpoints: Checkpoint[]): Promise<AuditResult> {
  const {
    keys,
    store: { db },
  } = app;
  const head = await chainHead(db);
  const vouched = new Map<number, string[]>();
  for (const { id, hash } of checkpoints) vouched.set(id, [...(vouched.get(id) ?? []), hash]);
  let last = anchor;
  let unlinked: number | undefined;
  let signers = keys.generations;
  const result = (fault?: Fault): AuditResult => ({
    intact: !fault,
    checked: last.id - anchor.id,
    pruned: anchor.id || undefined,
    checkpoints: checkpoints.length,
    fault,
  });
  if (vouched.get(anchor.id)?.some((hash) => hash !== anchor.hash))
    return result({ eventId: anchor.id, kind: 'replaced' });

  for await (const { id, link, row } of halves(db, head.id)) {
    // Whether this row was planted or lost its link shows at the next link.
    if (!link) {
      unlinked ??= id;
      continue;
    }
    // Once the trail has moved on to a newer secret, no link under an older one counts.
    const signer = signers.findIndex((each) => link.hash === chainedHash(each, last.hash, link));
    const follows = signer >= 0;
    if (signer > 0) signers = signers.slice(signer);
    if (unlinked !== undefined && follows) return result({ eventId: unlinked, kind: 'inserted' });
    if (id > last.id + 1) return result({ eventId: last.id + 1, kind: 'removed' });
    if (!row || id <= last.id) return result({ eventId: id, kind: follows ? 'removed' : 'inserted' });
    if (!follows || !agreesWithLink(app, row, link, signers)) return result({ eventId: id, kind: 'altered' });
    if (vouched.get(id)?.some((hash) => hash !== link.hash)) return result({ eventId: id, kind: 'replaced' });
    last = link;
  }
  if (checkpoints.some(({ id }) => id > last.id)) return result({ eventId: last.id + 1, kind: 'removed' });
  const planted = await plantedAfter(db, last.id);
  return result(planted === undefined ? undefined : { eventId: planted, kind: 'inserted' });
}

/** A checkpoint of an event that retention has removed proves nothing any more, and is not counted. */
export async function verifyChain(app: App, checkpoints: Checkpoint[]): Promise<AuditResult> {
  const source = { app, db: app.store.db };
  for (;;) {
    const anchor = await chainAnchor(source);
    const result = await verifyFrom(
      app,
      anchor,
      checkpoints.filter(({ id }) => id >= anchor.id),
    );
    // Retention may have removed events that the walk had not reached.
    if (result.intact || (await chainAnchor(source)).id === anchor.id) return result;
  }
}

const FAULTS: Record<Fault['kind'], string> = {
  altered: 'was altered, moved or forged',
  removed: 'was removed',
  inserted: 'was inserted',
  replaced: 'is not the one that a checkpoint names: the trail was cut off at or before it, and written on',
};

export const inWords = ({ fault, checked, pruned }: AuditResult): string =>
  fault
    ? `The trail is broken. Event ${fault.eventId} ${FAULTS[fault.kind]}.`
    : `The trail is intact: ${checked} events${pruned ? `, after ${pruned} that retention has removed` : ''}.`;
