/** One server's go at a task. Each step first claims the task's row, so no step is ever taken twice. */
import { setTimeout as pause } from 'node:timers/promises';
import { TASKS_CHANGED } from '../../contract/socket';
import { actorOfHolder, type Actor } from '../access/actor';
import type { App } from '../core/app';
import { conflict, Failure } from '../core/failure';
import { write, type Work } from '../core/work';
import { sendToUsers } from '../features/socket/connections';
import type { Db } from '../store/database';
import type { Progress, Task } from './kind';
import { columnsOf, sealed, unsealed, type TaskRow } from './records';

/** How long a step should hold the write turn. */
const STEP_MS = 25;
/** Where a commit alone takes that long, as on a slow disk, still smaller steps would only make the task crawl. */
const SIZES = { least: 50, most: 1000 };
/** Long enough for a waiting request to get through several turns of the event loop. */
const REST_MS = 2;
const TELL_EVERY_MS = 500;

export const STOPPED = 'TASK_STOPPED';

/** This server is stopping, or another has taken the task over. */
export class Interrupted extends Error {}

class Rehearsed extends Error {}

export class Steps implements Task {
  readonly id: number;
  readonly taskId: number;
  readonly db: Db;
  actor: Actor;
  size = SIZES.least;
  isOver = false;
  #toldAt = performance.now();

  constructor(
    readonly app: App,
    private row: TaskRow,
    readonly input: unknown,
    public state: unknown,
    private readonly isStopping: () => boolean,
  ) {
    this.id = this.taskId = row.id;
    this.db = app.store.db;
    this.actor = unsealed(app, row.actor) as Actor;
  }

  async breathe(): Promise<void> {
    await pause(REST_MS);
    if (this.isStopping()) throw new Interrupted();
    const { id, ownerId } = this.row;
    if (ownerId === null || performance.now() - this.#toldAt < TELL_EVERY_MS) return;
    this.#toldAt = performance.now();
    sendToUsers(this.app, [ownerId], { type: TASKS_CHANGED, data: { id } });
  }

  async actorNow(): Promise<Actor> {
    const { holder, ip, origin } = this.actor;
    if (!holder) return this.actor;
    const [kind = '', id] = holder.split('-');
    const actor = await actorOfHolder(this.app, kind, Number(id));
    if (!actor) throw conflict('TASK_OWNER_GONE');
    return { ...actor, ip, origin };
  }

  async step(run: (work: Work) => Promise<Progress>): Promise<void> {
    const progress = await this.#commit(run);
    if (progress.state !== undefined) this.state = progress.state;
    const { id, ownerId } = this.row;
    if (progress.hidden) this.app.bus.publish('task', { id, ownerId, hidden: progress.hidden });
  }

  async rehearse(run: (work: Work) => Promise<unknown>): Promise<void> {
    await this.#timed(async (work) => {
      await run(work);
      throw new Rehearsed();
    }).catch((error: unknown) => {
      if (!(error instanceof Rehearsed)) throw error;
    });
  }

  async finish(run?: (work: Work) => Promise<unknown>): Promise<void> {
    const { id, ownerId, failure, total } = this.row;
    const cause = unsealed<Failure>(this.app, failure)?.message;
    const status = cause === undefined ? 'done' : cause === STOPPED ? 'stopped' : 'failed';
    const last = async (work: Work): Promise<Progress> => {
      const result = await run?.(work);
      await work.db.deleteFrom('taskInput').where('taskId', '=', id).execute();
      work.afterCommit(() => this.app.bus.publish('task', { id, ownerId, hidden: [] }));
      return { result, hidden: [], ...(status === 'done' && total !== null && { done: total }) };
    };
    await this.#commit(last, { status, actor: null, state: null, endedAt: new Date().toISOString() });
    this.isOver = true;
  }

  /** From here on the task is being undone, also after a restart. */
  async giveUp(failure: Failure): Promise<void> {
    await this.#commit(async () => ({}), { failure: sealed(this.app, failure) });
  }

  async #commit(run: (work: Work) => Promise<Progress>, more: Partial<TaskRow> = {}): Promise<Progress> {
    const { id, steps } = this.row;
    const committed = await this.#timed(async (work) => {
      const own = work.db.updateTable('task').where('id', '=', id);
      const claim = own.set({ steps: steps + 1 }).where('steps', '=', steps);
      const claimed = await claim.returning(['actor', 'stopAsked']).executeTakeFirst();
      if (!claimed) throw new Interrupted();
      if (claimed.stopAsked && !this.row.failure && !more.failure) throw new Failure(409, STOPPED);
      work.actor = unsealed(this.app, claimed.actor) as Actor;
      const progress = await run(work);
      const columns = { ...columnsOf(this.app, progress), ...more, steps: steps + 1 };
      await own.set(columns).execute();
      return { progress, columns };
    });
    this.row = { ...this.row, ...committed.columns };
    return committed.progress;
  }

  async #timed<T>(run: (work: Work) => Promise<T>): Promise<T> {
    await this.breathe();
    let begun = performance.now();
    const inTask = (work: Work): Promise<T> => {
      begun = performance.now();
      work.taskId = this.id;
      return run(work);
    };
    try {
      return await write({ app: this.app, actor: this.actor }, inTask, { apart: true });
    } finally {
      // It grows slowly, since a quick step may only have had little to do.
      const fitting = this.size * Math.min(1.25, STEP_MS / (performance.now() - begun));
      this.size = Math.round(Math.min(SIZES.most, Math.max(SIZES.least, this.size / 2, fitting)));
    }
  }
}
