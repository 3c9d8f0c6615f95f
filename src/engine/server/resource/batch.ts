/** Several updates in one call: all are stored, or none. Each refusal names its row, counted from 0. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entity } from '../../contract/catalog';
import type { Issue } from '../../contract/kinds/kind';
import { MAX_BATCH_ROWS } from '../../contract/list-options';
import { Failure, invalid, isRefusal, tooLarge } from '../core/failure';
import type { Call } from '../core/feature';
import { write, type Work } from '../core/work';
import { chunks, type Columns } from '../store/database';
import { probe } from './handlers';
import { acceptInput, seenAtIn } from './input';
import { present } from './present';
import { recordOpenings } from './readings';
import { updateRecords, type Edit } from './requests';
import type { Row } from './rows';

type Placed = Edit & { row: number };

/** Rows between two turns of the event loop. */
const PIECE = 50;
/** A rule does not say which row it refuses, so each such row costs a further attempt. */
const MAX_ATTEMPTS = 20;

class Refusals {
  readonly issues: Issue[] = [];
  #status?: number;

  add(error: unknown, rows: number[]): void {
    if (!isRefusal(error)) throw error;
    this.#status ??= error.status;
    const issues: Issue[] = error.issues.length > 0 ? error.issues : [{ msg: error.message }];
    this.issues.push(...issues.map((issue) => ({ ...issue, row: rows[issue.row ?? 0] })));
  }

  passed(edits: Placed[]): Placed[] {
    const refused = new Set(this.issues.map(({ row }) => row));
    return edits.filter(({ row }) => !refused.has(row));
  }

  throwIfAny(): void {
    const issues = this.issues.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
    if (this.#status) throw new Failure(this.#status, (this.issues[0] as Issue).msg, issues);
  }
}

class Undone extends Error {
  constructor(readonly records: unknown[]) {
    super();
  }
}

async function accept(call: Call, entity: Entity, refusals: Refusals): Promise<Placed[]> {
  const given = (call.body as Columns | undefined)?.rows;
  if (!Array.isArray(given)) throw invalid({ msg: 'REQUIRED', param: 'rows' });
  if (given.length > MAX_BATCH_ROWS)
    throw tooLarge({ msg: 'TOO_MANY_IN_BATCH', param: 'rows', args: { max: MAX_BATCH_ROWS } });
  const edits = new Map<number, Placed>();
  for (const [row, input] of given.entries()) {
    if (row % PIECE === PIECE - 1) await nextTurn();
    try {
      const values = await acceptInput(call.actor, entity, input, { call: 'update' });
      const { id } = input as { id: number };
      if (!Number.isSafeInteger(id))
        throw invalid({ msg: id == null ? 'ID_NOT_PROVIDED' : 'ID_NOT_A_NUMBER', param: 'id' });
      if (edits.has(id)) throw invalid({ msg: 'GIVEN_TWICE', param: 'id' });
      await probe(call, entity, values, id);
      edits.set(id, { id, values, seenAt: seenAtIn(input), row });
    } catch (error) {
      refusals.add(error, [row]);
    }
  }
  return [...edits.values()];
}

/** Rules add to the values that they are given, so each attempt gets its own. */
const store = (work: Work, entity: Entity, edits: Placed[]): Promise<Row[]> =>
  updateRecords(
    work,
    entity,
    edits.map((edit) => ({ ...edit, values: { ...edit.values } })),
  );

export async function handleBatch(call: Call, entity: Entity): Promise<{ rows: unknown[] }> {
  const { dryRun = 'false' } = call.query;
  if (dryRun !== 'true' && dryRun !== 'false') throw invalid({ msg: 'NOT_A_BOOLEAN', param: 'dryRun' });
  const refusals = new Refusals();
  let edits = await accept(call, entity, refusals);
  // The rows of a piece that was refused as a whole are tried one by one.
  const suspects = new Set<Placed>();
  let records: unknown[] | undefined;
  for (let attempts = 0; !records && edits.length > 0; attempts++) {
    if (attempts >= MAX_ATTEMPTS && refusals.issues.length > 0) break;
    const pieces = [...chunks(edits, PIECE)].flatMap((piece) =>
      piece.some((edit) => suspects.has(edit)) ? [...chunks(piece, 1)] : [piece],
    );
    let tried: Placed[] = [];
    const attempt = async (work: Work): Promise<unknown[]> => {
      const rows: Row[] = [];
      for (tried of pieces) {
        rows.push(...(await store(work, entity, tried)));
        if (rows.length < edits.length) await nextTurn();
      }
      tried = [];
      const shown = await present(work, entity, rows);
      if (dryRun === 'true' || refusals.issues.length > 0) throw new Undone(shown);
      return shown;
    };
    try {
      records = await write(call, attempt, { apart: edits.length > PIECE });
    } catch (error) {
      if (error instanceof Undone) records = error.records;
      else if (!(error instanceof Failure) || tried.length === 0) throw error;
      else if (tried.length > 1 && !(error.issues.length > 0 && error.issues.every(({ row }) => row !== undefined)))
        for (const edit of tried) suspects.add(edit);
      else
        refusals.add(
          error,
          tried.map(({ row }) => row),
        );
      edits = refusals.passed(edits);
    }
  }
  refusals.throwIfAny();
  if (dryRun === 'true')
    await recordOpenings(
      call,
      entity,
      edits.map(({ id }) => id),
    );
  return { rows: records ?? [] };
}
