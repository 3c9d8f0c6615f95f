/** Keeps this server's tasks going. Whichever server finds a task that nobody is at carries it on. */
import { setTimeout as pause } from 'node:timers/promises';
import { perApp, type App } from '../core/app';
import { isRefusal } from '../core/failure';
import { failureIn, findTask, kindOf, unsealed } from './records';
import { Interrupted, Steps } from './steps';

const QUICK_RETRIES_MS = [100, 1000];

/** The key under which faults are counted among those of jobs. */
export const TASKS_JOB = 'tasks';

class Runner {
  readonly #running = new Map<number, Promise<void>>();
  /** The tasks that meet a fault again and again. The job tries them until it is mended. */
  readonly stalled = new Set<number>();
  isServing = false;
  isStopping = false;

  constructor(private readonly app: App) {}

  carryOn(id: number): void {
    if (this.#running.has(id) || this.isStopping) return;
    const run = this.#withRetries(id).finally(() => this.#running.delete(id));
    this.#running.set(id, run);
  }

  /** Waits for the steps that are under way. The rest is left to the next start, or to another server. */
  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.#running.values());
  }

  async #withRetries(id: number): Promise<void> {
    const { log, jobs } = this.app;
    for (const wait of [...QUICK_RETRIES_MS, undefined]) {
      try {
        await this.#alone(id);
        return void this.stalled.delete(id);
      } catch (err) {
        if (err instanceof Interrupted || this.isStopping) return;
        jobs.failures.set(TASKS_JOB, (jobs.failures.get(TASKS_JOB) ?? 0) + 1);
        log.error({ err, task: id }, 'a step of a task failed');
        if (wait === undefined) return void this.stalled.add(id);
        await pause(wait);
      }
    }
  }

  async #alone(id: number): Promise<void> {
    if (!this.app.peers) return this.#run(id);
    const release = await this.app.peers.take(`task ${id}`);
    if (release) await this.#run(id).finally(release);
  }

  async #run(id: number): Promise<void> {
    const { app } = this;
    const row = await findTask(app, id);
    const kind = row?.status === 'running' && kindOf(app, row.kind);
    // The task of a module that is left out waits for it.
    if (!kind) return;
    const [kept] = await app.store.db.selectFrom('taskInput').select('content').where('taskId', '=', id).execute();
    // Another server has ended it since its row was read.
    if (!kept) return;
    const stored = { input: unsealed(app, kept.content), state: unsealed(app, row.state) };
    const { input, state } = kind.renamed?.(app.catalog, stored.input, stored.state) ?? stored;
    const task = new Steps(app, row, input, state, () => this.isStopping);
    if (!failureIn(app, row)) {
      try {
        await kind.run(task);
        if (!task.isOver) await task.finish();
        return;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        await task.giveUp(error);
      }
    }
    await kind.undo?.(task).catch((err: unknown) => {
      if (!isRefusal(err)) throw err;
      // To try again would hide its rows for ever.
      app.log.error({ err, task: id }, 'a task could not be undone');
    });
    if (!task.isOver) await task.finish();
  }
}

export const runnerOf = perApp((app) => new Runner(app));
