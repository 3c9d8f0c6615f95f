/** Carries a plan out, all or nothing: in one write, or in steps whose rows stay hidden. A preview undoes its writes. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { demand } from '../../access/actor';
import { appendEvents, type SystemEvent } from '../../core/events';
import { write, type Reader, type Work, type Writer } from '../../core/work';
import { chunks } from '../../store/database';
import { probe } from '../handlers';
import { rulesOf } from '../rules';
import { batchesOf, saveBatch, type Saving } from './batches';
import { asFailure, issuesOf, Outcome } from './outcome';
import type { StagedImport } from './owed-events';
import type { Change, Plan } from './plan';
import { allowsSteps, beginStaging, lockImports, settle, showRows, stageRows } from './staging';

/** Follows a long import. Without one, the import is one write. */
export interface Overseer {
  /** Is awaited between steps, and may end the import by throwing. */
  proceed(): Promise<void>;
  /** How much of the saving is done, from 0 to 1. */
  advance(share: number): void;
  /** Makes the write with which the import takes effect. `run` gives the outcome of all of it. */
  conclude(run: (work: Work) => Promise<Outcome>): Promise<void>;
}

export interface Applying extends Saving {
  dryRun: boolean;
  overseer?: Overseer;
}

class Undone extends Error {}

type Transact = (run: (work: Work) => Promise<void>) => Promise<void>;

/** A write that is kept only if `isForReal` and no row was refused. */
async function tryWrite(
  transact: Transact,
  isForReal: boolean,
  run: (work: Work, outcome: Outcome) => Promise<void>,
): Promise<Outcome> {
  let outcome = new Outcome();
  await transact(async (work) => {
    await run(work, (outcome = new Outcome()));
    if (!isForReal || !outcome.isClean) throw new Undone();
  }).catch((error: unknown) => {
    if (!(error instanceof Undone)) throw error;
  });
  return outcome;
}

const unheard = (work: Work): Work => ({ ...work, record: () => undefined, afterCommit: () => undefined });

class Application {
  readonly outcome = new Outcome();
  #updates: Change[] = [];
  #creations: Change[] = [];
  #saved = 0;
  readonly #apart: Transact = (run) => write(this.caller, run, { apart: true });

  constructor(
    private readonly caller: Reader & Writer,
    private readonly job: Applying,
  ) {}

  async run(plan: Plan): Promise<void> {
    const { entity, claims, dryRun, overseer } = this.job;
    this.outcome.unchanged = plan.unchanged;
    this.outcome.problems.push(...plan.problems);
    if (plan.changes.some(({ of }) => of)) demand(this.caller.actor, `${entity.module}.update`);
    const changes = await this.#probed(plan.changes);
    if (changes.length === 0) return;
    // These go first and together, since a value that they free or swap is free only once they are written.
    const moving = changes.filter((change) => claims.movesIndexedValue(change));
    this.#updates = moving.concat(changes.filter((change) => change.of && !claims.movesIndexedValue(change)));
    this.#creations = changes.filter(({ of }) => !of);

    const isInSteps = overseer && moving.length === 0 && allowsSteps(this.caller.app, entity);
    if (isInSteps && (dryRun || !this.outcome.isClean)) await this.#rehearse(this.#updates, this.#creations);
    else if (isInSteps && this.#creations.length > 0) await this.#inSteps(overseer);
    else await this.#conclude([this.#updates, this.#creations]);
  }

  /** The rules' slow checks, which no writer waits for. Gives the changes that pass them. */
  async #probed(changes: Change[]): Promise<Change[]> {
    const { entity } = this.job;
    if (!rulesOf(this.caller.app, entity).some((rules) => rules.probe)) return changes;
    const passed: Change[] = [];
    for (const some of chunks(changes)) {
      await this.#betweenSteps();
      for (const change of some) {
        if (this.outcome.isHopeless) return passed;
        const failure = await probe(this.caller, entity, change.values, change.of?.id).catch(asFailure);
        if (failure) this.outcome.problems.push(...issuesOf(failure).map((issue) => ({ ...issue, row: change.row })));
        else passed.push(change);
      }
    }
    return passed;
  }

  async #betweenSteps(): Promise<void> {
    await (this.job.overseer?.proceed() ?? nextTurn());
  }

  #advance({ length }: Change[]): void {
    const share = (this.#saved += length) / (this.#updates.length + this.#creations.length);
    this.job.overseer?.advance(Math.min(share, 1));
  }

  /** Each batch is saved and undone by itself. */
  async #rehearse(...parts: Change[][]): Promise<void> {
    for (const part of parts)
      for (const batch of batchesOf(part)) {
        if (this.outcome.isHopeless) return;
        await this.#betweenSteps();
        this.outcome.add(
          await tryWrite(this.#apart, false, (work, own) => saveBatch(unheard(work), this.job, batch, own)),
        );
        this.#advance(batch);
      }
  }

  async #inSteps(overseer: Overseer): Promise<void> {
    const { app } = this.caller;
    const { entity } = this.job;
    const release = await lockImports(app, entity, () => overseer.proceed());
    try {
      await settle(app, entity);
      await this.#betweenSteps();
      const count = this.#creations.length;
      const staged = await write(this.caller, (work) => beginStaging(work, entity, count), { apart: true });
      const rest = await this.#stage(staged);
      if (this.outcome.isClean) await this.#conclude([this.#updates], staged);
      else await this.#rehearse(this.#updates, rest);
    } finally {
      // What is left undone here does not change the outcome, and is finished by a job.
      await settle(app, entity)
        .catch((err: unknown) => app.log.error({ err, entity: entity.name }, 'an import was not tidied up'))
        .finally(release);
    }
  }

  /** Stops at the first batch with a refused row, and returns the rows that it has not come to. */
  async #stage(staged: StagedImport): Promise<Change[]> {
    let done = 0;
    for (const plain of batchesOf(this.#creations)) {
      if (!this.outcome.isClean) break;
      await this.#betweenSteps();
      const firstId = staged.firstId + done;
      const batch = plain.map(({ row, values }, index) => ({ row, values: { ...values, id: firstId + index } }));
      const step = (work: Work, own: Outcome): Promise<void> =>
        stageRows(work, staged, firstId + batch.length - 1, () => saveBatch(unheard(work), this.job, batch, own));
      this.outcome.add(await tryWrite(this.#apart, true, step));
      done += batch.length;
      this.#advance(batch);
    }
    return this.#creations.slice(done);
  }

  /** The one write with which the import takes effect. Updates cannot be hidden, so all of them are in it. */
  async #conclude(parts: Change[][], staged?: StagedImport): Promise<void> {
    const { entity, dryRun, overseer } = this.job;
    const isForReal = !dryRun && this.outcome.isClean;
    await this.#betweenSteps();
    let whole = this.outcome;
    const conclude = async (work: Work, own: Outcome): Promise<void> => {
      if (staged) await showRows(work, staged);
      const events: SystemEvent[] = [];
      const gathering: Work = isForReal ? { ...work, record: (event) => void events.push(event) } : unheard(work);
      for (const part of parts)
        for (const batch of batchesOf(part)) {
          await saveBatch(gathering, this.job, batch, own);
          this.#advance(batch);
        }
      if (!isForReal || !own.isClean) return;
      whole = new Outcome().add(this.outcome).add(own);
      // Last, since other writes wait for the trail from here on; and in parts, so that reads are answered.
      for (const some of chunks(events)) {
        await appendEvents(work, some);
        await nextTurn();
      }
      const description = `Imported ${entity.label.en}: ${whole.created} created, ${whole.updated} updated`;
      work.record({ action: 'import', category: entity.category, description, objectType: entity.name });
    };
    const transact: Transact =
      overseer && isForReal ? (run) => overseer.conclude((work) => run(work).then(() => whole)) : this.#apart;
    this.outcome.add(await tryWrite(transact, isForReal, conclude));
  }
}

export async function applyImport(caller: Reader & Writer, plan: Plan, job: Applying): Promise<Outcome> {
  const application = new Application(caller, job);
  await application.run(plan);
  return application.outcome;
}
