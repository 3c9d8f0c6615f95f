/** A long import or preview as a task. After a restart it begins again from its file, since none of it was shown. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entity } from '../../../contract/catalog';
import { demand, SYSTEM, type Actor } from '../../access/actor';
import { perApp, type App } from '../../core/app';
import { conflict, Failure } from '../../core/failure';
import type { Call } from '../../core/feature';
import { readerFor, write, type Work } from '../../core/work';
import { isDatabaseFull } from '../../store/faults';
import { startTask, taskResult } from '../../tasks';
import type { Overseer } from './apply';
import { dropKeptFile, keepFile, readKeptFile } from './kept-file';
import type { Outcome } from './outcome';
import type { ImportReport } from './report';
import { readImport, reportOf, runImport, type Reading } from './run';
import { untilRecorded } from './staging';
import { importTask, previewTask, reportsWithValues, type ImportKind } from './task-kinds';

type ImportTask = Parameters<ImportKind['run']>[0];

const PROGRESS_EVERY_MS = 500;

/** An import that itself brings the server down must not do so for ever. */
const MAX_STARTS = 10;

const STORAGE_FULL = 'STORAGE_FULL';

/** What a call has read already, by its upload, until its task takes it. */
const handedOver = perApp(() => new Map<string, Reading>());
const HANDED_OVER_MS = 10_000;

export async function startImport(call: Call, reading: Reading, bytes: Buffer): Promise<number> {
  const { app } = call;
  const { entity, options, table } = reading;
  const file = await keepFile(app, bytes);
  handedOver(app).set(file.upload, reading);
  forgetSoon(app, file.upload);
  const input = { entity: entity.name, file, options };
  const start = { input, entity: entity.name, state: { starts: 0 }, total: table.rows.length };
  return write(call, (work) => startTask(work, options.dryRun ? previewTask : importTask, start));
}

/** Another server may take the task. A function of its own, or its timer would hold the rows in memory. */
function forgetSoon(app: App, upload: string): void {
  setTimeout(() => handedOver(app).delete(upload), HANDED_OVER_MS).unref();
}

/** Resolves once the events of the rows are stored too. */
export async function reportOfTask(app: App, entity: Entity, id: number): Promise<ImportReport> {
  try {
    const report = await taskResult<ImportReport | undefined>(app, id);
    // An erasure has taken the report.
    if (!report) throw conflict('IMPORT_INTERRUPTED');
    if (!report.dryRun) await untilRecorded(app, entity);
    return report;
  } catch (error) {
    throw error instanceof Failure && error.message === STORAGE_FULL ? new Failure(507, STORAGE_FULL) : error;
  } finally {
    await write({ app, actor: SYSTEM }, ({ db }) =>
      db.deleteFrom('task').where('id', '=', id).where(reportsWithValues).execute(),
    ).catch((err: unknown) => app.log.error({ err }, 'the report of an import was not removed'));
  }
}

async function importerOf(task: ImportTask, entity: Entity): Promise<Actor> {
  const actor = await task.actorNow();
  demand(actor, `${entity.module}.create`);
  return actor;
}

class TaskOverseer implements Overseer {
  #share = 0;
  #toldAt = performance.now();
  isOver = false;

  constructor(
    private readonly task: ImportTask,
    private readonly reading: Reading,
  ) {}

  advance(share: number): void {
    this.#share = share;
  }

  async proceed(): Promise<void> {
    if (performance.now() - this.#toldAt < PROGRESS_EVERY_MS) return nextTurn();
    await this.task.step(async () => ({ done: Math.floor(this.#share * this.reading.table.rows.length) }));
    this.#toldAt = performance.now();
  }

  async conclude(run: (work: Work) => Promise<Outcome>): Promise<void> {
    const now = await importerOf(this.task, this.reading.entity);
    // An erasure may have taken the name since.
    const asImporter = (work: Work): Work => ({ ...work, actor: { ...now, name: work.actor.name, ip: work.actor.ip } });
    await this.task.finish(async (work) => ({ ...reportOf(this.reading, await run(asImporter(work))), sample: [] }));
    this.isOver = true;
  }
}

async function readingFor(task: ImportTask, entity: Entity, actor: Actor): Promise<Reading> {
  const { app, input } = task;
  const known = handedOver(app).get(input.file.upload);
  handedOver(app).delete(input.file.upload);
  if (known) return known;
  const bytes = await readKeptFile(app, input.file);
  if (!bytes) throw conflict('IMPORT_INTERRUPTED');
  return readImport(readerFor(app, actor), entity, bytes, input.options);
}

export async function runImportTask(task: ImportTask): Promise<void> {
  const { app, input } = task;
  const entity = app.catalog.entities[input.entity];
  const starts = task.state.starts + 1;
  if (!entity || starts > MAX_STARTS) throw conflict('IMPORT_INTERRUPTED');
  await task.step(async () => ({ state: { starts }, done: 0 }));
  const actor = await importerOf(task, entity);
  const reading = await readingFor(task, entity, actor);
  const overseer = new TaskOverseer(task, reading);
  const report = await runImport(readerFor(app, actor), reading, overseer).catch((error: Error) => {
    // After any other fault the task is tried again.
    throw isDatabaseFull(error) ? conflict(STORAGE_FULL) : error;
  });
  if (!overseer.isOver) await task.finish(async () => (report.dryRun ? report : { ...report, sample: [] }));
  await dropKeptFile(app, input.file.upload);
}
