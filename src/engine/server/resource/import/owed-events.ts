/** The events of an import's new rows. They are made from the rows, a block of ids at a time, once those are shown. */
import { sql } from 'kysely';
import type { Entity } from '../../../contract/catalog';
import { appendEvents, type SystemEvent } from '../../core/events';
import type { Work } from '../../core/work';
import type { Stored } from '../../store/database';
import { recordChanges } from '../change-events';
import { completeRows, everyRow, withColumns } from '../read';

export type StagedImport = Stored<'stagedImport'>;

const BLOCK_IDS = 500;

export const blockOf = ({ firstId }: StagedImport, id: number): number => Math.floor((id - firstId) / BLOCK_IDS);

const blockCount = (staged: StagedImport): number => blockOf(staged, staged.lastId) + 1;

/** The entity's import as it stays until the commit. */
export async function heldImport(work: Work, entity: string): Promise<StagedImport | undefined> {
  await work.guard('import', entity);
  return work.db.selectFrom('stagedImport').selectAll().where('entity', '=', entity).executeTakeFirst();
}

/** Stores the events of those blocks that `pick` takes of the owed ones. Returns whether any are left. */
export async function recordBlocks(
  work: Work,
  entity: Entity,
  staged: StagedImport,
  pick: (owed: number[]) => number[],
): Promise<boolean> {
  const recorded = new Set(JSON.parse(staged.recorded ?? '[]') as number[]);
  const blocks = pick([...Array(blockCount(staged)).keys()].filter((block) => !recorded.has(block)));
  const by = { userId: staged.actorId, name: staged.actorName, ip: staged.actorIp };
  for (const block of blocks) {
    const first = staged.firstId + block * BLOCK_IDS;
    const last = Math.min(first + BLOCK_IDS - 1, staged.lastId);
    // Without locks: whoever holds one of these rows may be waiting for this write.
    const query = withColumns(entity, everyRow(work.db, entity)).where(sql<boolean>`"id" between ${first} and ${last}`);
    const rows = await completeRows(work, entity, await query.orderBy('id').execute());
    const events: SystemEvent[] = [];
    const record = (event: SystemEvent): void => void events.push({ ...event, by });
    // The rows were announced as they were shown.
    const quietly: Work = { ...work, record, afterCommit: () => undefined };
    await recordChanges(
      quietly,
      entity,
      'create',
      rows.map((after) => ({ after })),
    );
    const values = { recorded: JSON.stringify([...recorded.add(block)]) };
    await work.db.updateTable('stagedImport').set(values).where('id', '=', staged.id).execute();
    await appendEvents(work, events);
  }
  return recorded.size < blockCount(staged);
}
