/** Writes an import through the usual path, in one transaction. A preview does the same, and then undoes it. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Entity } from '../../../contract/catalog';
import { demand } from '../../access/actor';
import { appendEvents, type SystemEvent } from '../../core/events';
import { Failure } from '../../core/failure';
import { write, type Reader, type Work } from '../../core/work';
import { chunks } from '../../store/database';
import { probe } from '../handlers';
import { createRecords, updateRecords } from '../requests';
import { rulesOf } from '../rules';
import type { Change, Plan } from './plan';
import { MAX_PROBLEMS, type Problem } from './problems';

export interface Outcome {
  created: number;
  updated: number;
  unchanged: number;
  problems: Problem[];
  /** The HTTP statuses of the refusals that writing met. */
  statuses: Set<number>;
}

class Undone extends Error {}

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}

const issuesOf = ({ issues, message }: Failure): Problem[] => (issues.length > 0 ? issues : [{ msg: message }]);

/** Returns how many rows changed. Rules add to the values that they are given, so each attempt gets its own. */
async function store(work: Work, entity: Entity, batch: Change[]): Promise<number> {
  const edits = batch.flatMap(({ of, values }) => (of ? [{ ...of, values: { ...values } }] : []));
  if (edits.length === 0) {
    const fresh = batch.map(({ values }) => ({ ...values }));
    return (await createRecords(work, entity, fresh)).length;
  }
  const rows = await updateRecords(work, entity, edits);
  return rows.filter(({ updatedAt }, index) => updatedAt !== edits[index]?.seenAt).length;
}

/** Stores a batch, or else finds its refused rows and stores the rest, so that clashes with those are found too. */
async function attempt(work: Work, entity: Entity, batch: Change[], outcome: Outcome): Promise<void> {
  if (batch.length === 0 || outcome.problems.length > MAX_PROBLEMS) return;
  await nextTurn();
  await sql`savepoint "batch"`.execute(work.db);
  // Held back, since a batch that is undone may yet pass in halves, and its events would stay.
  const events: SystemEvent[] = [];
  const result = await store({ ...work, record: (event) => void events.push(event) }, entity, batch).catch(asFailure);
  if (result instanceof Failure) await sql`rollback to savepoint "batch"`.execute(work.db);
  await sql`release savepoint "batch"`.execute(work.db);
  if (typeof result === 'number') {
    for (const event of events) work.record(event);
    outcome[batch[0]?.of ? 'updated' : 'created'] += result;
    outcome.unchanged += batch.length - result;
    return;
  }

  const issues = issuesOf(result);
  // A rule does not say which row it refuses, so each half is tried by itself.
  if (batch.length > 1 && issues.some(({ row }) => !batch[row ?? -1])) {
    for (const half of chunks(batch, Math.ceil(batch.length / 2))) await attempt(work, entity, half, outcome);
    return;
  }
  const problems = issues.map((issue) => ({ ...issue, row: (batch[issue.row ?? 0] ?? batch[0])?.row }));
  outcome.problems.push(...problems);
  outcome.statuses.add(result.status);
  const refused = new Set(problems.map(({ row }) => row));
  const rest = batch.filter(({ row }) => !refused.has(row));
  await attempt(work, entity, rest, outcome);
}

/** The rules' slow checks, which no writer waits for. Gives the changes that pass them. */
async function probed(reader: Reader, entity: Entity, changes: Change[], outcome: Outcome): Promise<Change[]> {
  if (!rulesOf(reader.app, entity).some((rules) => rules.probe)) return changes;
  const passed: Change[] = [];
  for (const change of changes) {
    if (outcome.problems.length > MAX_PROBLEMS) break;
    const failure = await probe(reader, entity, change.values, change.of?.id).catch(asFailure);
    if (failure) outcome.problems.push(...issuesOf(failure).map((issue) => ({ ...issue, row: change.row })));
    else passed.push(change);
  }
  return passed;
}

export async function applyImport(reader: Reader, entity: Entity, plan: Plan, dryRun: boolean): Promise<Outcome> {
  const { unchanged } = plan;
  const outcome: Outcome = { created: 0, updated: 0, unchanged, problems: [...plan.problems], statuses: new Set() };
  if (plan.changes.some(({ of }) => of)) demand(reader.actor, `${entity.module}.update`);
  const changes = await probed(reader, entity, plan.changes, outcome);
  // Updates go first, since they may free a unique value that a new row takes.
  const [updates, creations] = [changes.filter(({ of }) => of), changes.filter(({ of }) => !of)];
  if (changes.length === 0) return outcome;
  const isForReal = (): boolean => !dryRun && outcome.problems.length === 0;

  await write(reader, async (work) => {
    for (const batch of [...chunks(updates), ...chunks(creations)]) {
      // Events are stored batch by batch: chaining them all at the end would hold up every other request.
      const events: SystemEvent[] = [];
      await attempt({ ...work, record: (event) => void events.push(event) }, entity, batch, outcome);
      if (isForReal()) await appendEvents(work, events);
    }
    if (!isForReal()) throw new Undone();
    const description = `Imported ${entity.label.en}: ${outcome.created} created, ${outcome.updated} updated`;
    work.record({ action: 'import', category: entity.category, description, objectType: entity.name });
  }).catch((error: unknown) => {
    if (!(error instanceof Undone)) throw error;
  });
  return outcome;
}
