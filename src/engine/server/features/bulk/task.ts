/** Goes through the selected rows in order. Each is changed whole or refused, by its owner's rights at that moment. */
import type { BulkReport } from '../../../contract/bulk';
import type { Entity } from '../../../contract/catalog';
import { demand } from '../../access/actor';
import { conflict, isRefusal, type Failure } from '../../core/failure';
import type { Reader, Work } from '../../core/work';
import { listQueryOf, probe } from '../../resource/handlers';
import { acceptInput } from '../../resource/input';
import { matching } from '../../resource/list';
import { deleteIfFew, startDeleting, TooMuchAtOnce } from '../../resource/long-delete';
import { everyRow, existingIds, reachable, rowsById, type RowQuery } from '../../resource/read';
import { updateRecords } from '../../resource/requests';
import type { Columns } from '../../store/database';
import { childrenEnded, taskResult, type Progress, type Task, type TaskKind } from '../../tasks';
import { withInputRenamed } from '../../tasks/kind';
import { STOPPED } from '../../tasks/steps';

interface Selection {
  entity: string;
  ids: number[];
  parameters: Columns;
  selectedAt: string;
  values?: Columns;
}

interface State {
  report: BulkReport;
  /** The task that is deleting the next row, which has much under it. */
  awaited?: number;
}

type BulkTask = Task<Selection, State, BulkReport>;

/** Does the slow checks, and gives the write. */
type Action = (
  reader: Reader,
  entity: Entity,
  ids: number[],
  selection: Selection,
) => Promise<(work: Work) => Promise<unknown>>;

const MAX_NAMED = 200;

export const selectedBy = (reader: Reader, entity: Entity, parameters: Columns): Promise<RowQuery> =>
  matching(reader, entity, listQueryOf({ ...reader, params: {}, query: parameters }, entity));

const progressOf = (report: BulkReport): Progress<State, BulkReport> => ({
  state: { report },
  result: report,
  done: report.done + report.refusedCount,
});

const withDone = (report: BulkReport, count: number): BulkReport => ({ ...report, done: report.done + count });

function withRefusal({ done, refusedCount, refused }: BulkReport, id: number, failure: Failure): BulkReport {
  const errors = failure.issues.length > 0 ? failure.issues : [{ msg: failure.message }];
  return { done, refusedCount: refusedCount + 1, refused: [...refused, { id, errors }].slice(0, MAX_NAMED) };
}

const update: Action = async (reader, entity, ids, { values: given, selectedAt }) => {
  const values = await acceptInput(reader.actor, entity, given, { call: 'update' });
  for (const id of ids) await probe(reader, entity, values, id);
  return async (work) => {
    const rows = await rowsById(work, entity, reachable(work, entity), ids);
    if ([...rows.values()].some(({ updatedAt }) => String(updatedAt) > selectedAt)) throw conflict('CHANGED_MEANWHILE');
    const edits = ids.map((id) => ({ id, values: { ...values } }));
    await updateRecords(work, entity, edits);
  };
};

const remove: Action = async (reader, entity, ids, { parameters, selectedAt }) => {
  const changed = await existingIds(reachable(reader, entity).where('updatedAt', '>', selectedAt), ids);
  if (
    changed.size > 0 &&
    (await existingIds(await selectedBy(reader, entity, parameters), changed)).size < changed.size
  )
    throw conflict('NO_LONGER_MATCHES');
  // An earlier row may have taken some along.
  return async (work) => deleteIfFew(work, entity, [...(await existingIds(everyRow(work.db, entity), ids))]);
};

/** Rows are tried together, and in ever smaller groups where one of them is refused. */
async function goThrough(task: BulkTask, permission: string, act: Action, rowsPerStep: () => number): Promise<void> {
  const entity = task.app.entity(task.input.entity);
  for (let most = Infinity; ;) {
    const { report, awaited } = task.state;
    const at = report.done + report.refusedCount;
    const ids = task.input.ids.slice(at, at + (awaited ? 1 : Math.min(most, rowsPerStep())));
    const [first] = ids;
    if (first === undefined) return childrenEnded(task.app, task.id);
    const actor = await task.actorNow();
    demand(actor, `${entity.module}.${permission}`);
    const step = async (change?: (work: Work) => Promise<unknown>): Promise<void> =>
      task.step(async (work) => {
        await change?.({ ...work, actor });
        return progressOf(withDone(report, ids.length));
      });
    const leaveToTask = (): Promise<void> =>
      task.step(async (work) => ({
        state: { report, awaited: await startDeleting({ ...work, actor }, entity, first) },
      }));
    try {
      if (awaited) await taskResult(task.app, awaited).then(() => step());
      else
        await step(await act({ app: task.app, db: task.db, actor }, entity, ids, task.input)).catch(
          (error: unknown) => {
            if (error instanceof TooMuchAtOnce && ids.length === 1) return leaveToTask();
            throw error;
          },
        );
      most = ids.length * 2;
    } catch (error) {
      if (!(error instanceof TooMuchAtOnce) && (!isRefusal(error) || error.message === STOPPED)) throw error;
      most = Math.ceil(ids.length / 4);
      if (ids.length === 1) await task.step(async () => progressOf(withRefusal(report, first, error as Failure)));
    }
  }
}

export const bulkUpdate: TaskKind<Selection, State, BulkReport> = {
  name: 'bulkUpdate',
  renamed: withInputRenamed,
  stoppable: true,
  run: (task) => goThrough(task, 'update', update, () => task.size),
};

export const bulkDelete: TaskKind<Selection, State, BulkReport> = {
  name: 'bulkDelete',
  renamed: withInputRenamed,
  stoppable: true,
  // One delete can cost as much as many updates, and the size has a floor.
  run: (task) => goThrough(task, 'delete', remove, () => Math.ceil(task.size / 10)),
  /** A row whose deletion had begun is deleted all the same, so it is counted. */
  async undo(task) {
    const { report, awaited } = task.state;
    const isGone =
      awaited &&
      (await taskResult(task.app, awaited).then(
        () => true,
        (error: unknown) => {
          if (!isRefusal(error)) throw error;
        },
      ));
    if (isGone) await task.step(async () => progressOf(withDone(report, 1)));
  },
};
