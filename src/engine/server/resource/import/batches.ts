/** Saves an import's rows through the usual path, a batch at a time, and finds the rows that are refused. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Entity } from '../../../contract/catalog';
import type { SystemEvent } from '../../core/events';
import { Failure } from '../../core/failure';
import type { Work } from '../../core/work';
import { chunks } from '../../store/database';
import { createRecords, updateRecords } from '../requests';
import type { Row } from '../rows';
import type { Diff } from './diff';
import { asFailure, issuesOf, type Outcome } from './outcome';
import type { Change } from './plan';
import type { UniqueClaims } from './unique-claims';

/** What lasts from one write of an import to the next. */
export interface Saving {
  entity: Entity;
  claims: UniqueClaims;
  diff?: Diff;
}

const BATCH_ROWS = 500;
/** Indexing text is most of the work, so rows with much of it come fewer at a time. */
const BATCH_CHARACTERS = 100_000;

/** It yields them one by one, so that nothing walks all the rows at once. */
export function* batchesOf(changes: Change[]): Generator<Change[]> {
  let batch: Change[] = [];
  let characters = 0;
  for (const change of changes) {
    for (const value of Object.values(change.values)) if (typeof value === 'string') characters += value.length;
    if (batch.push(change) < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}

/** Rules add to the values that they are given, so each attempt gets its own. */
async function store(work: Work, { entity, claims, diff }: Saving, batch: Change[]): Promise<Row[]> {
  const show = await diff?.around(work, batch);
  const edits = batch.flatMap(({ of, values }) => (of ? [{ ...of, values: { ...values } }] : []));
  const rows = await (edits.length > 0
    ? updateRecords(work, entity, edits)
    : createRecords(
        work,
        entity,
        batch.map(({ values }) => ({ ...values })),
      ));
  claims.take(batch, rows);
  await show?.(rows);
  return rows;
}

/** Stores a batch, or else finds its refused rows and stores the rest, so that clashes with those are found too. */
export async function saveBatch(work: Work, saving: Saving, batch: Change[], outcome: Outcome): Promise<void> {
  if (batch.length === 0 || outcome.isHopeless) return;
  await nextTurn();
  await sql`savepoint "batch"`.execute(work.db);
  // Held back, since a batch that is undone may yet pass in halves, and its events would stay.
  const events: SystemEvent[] = [];
  const own: Work = { ...work, record: (event) => void events.push(event), isLeaving: saving.claims.isLeaving };
  const result = await store(own, saving, batch).catch(asFailure);
  if (result instanceof Failure) await sql`rollback to savepoint "batch"`.execute(work.db);
  await sql`release savepoint "batch"`.execute(work.db);
  if (!(result instanceof Failure)) {
    for (const event of events) work.record(event);
    const changed = result.filter(({ updatedAt }, index) => updatedAt !== batch[index]?.of?.seenAt).length;
    outcome[batch[0]?.of ? 'updated' : 'created'] += changed;
    outcome.unchanged += batch.length - changed;
    return;
  }

  const issues = issuesOf(result);
  // A rule does not say which row it refuses, so each half is tried by itself.
  if (batch.length > 1 && issues.some(({ row }) => !batch[row ?? -1])) {
    for (const half of chunks(batch, Math.ceil(batch.length / 2))) await saveBatch(work, saving, half, outcome);
    return;
  }
  const problems = issues.map((issue) => ({ ...issue, row: (batch[issue.row ?? 0] ?? batch[0])?.row }));
  outcome.problems.push(...problems);
  outcome.statuses.add(result.status);
  const refused = new Set(problems.map(({ row }) => row));
  await saveBatch(
    work,
    saving,
    batch.filter(({ row }) => !refused.has(row)),
    outcome,
  );
}
