import { setTimeout as pause } from 'node:timers/promises';
import type { Locks } from '../store/locks';
import type { App } from './app';

/** Any server may run a job, so it finds what is left to do in the database and is harmless when nothing is. */
export interface Job {
  name: string;
  everySeconds: number;
  run(app: App): Promise<void>;
}

interface Scheduled {
  run(): Promise<void>;
  timer: NodeJS.Timeout;
  last: Promise<void>;
  queued: boolean;
}

const RETRY_LOCK_MS = 200;

/** Runs background work: each job at start, then at its interval or when woken, and never twice at once on any servers. */
export class Jobs {
  readonly #jobs = new Map<string, Scheduled>();
  /** How many runs have failed, by job. */
  readonly failures = new Map<string, number>();

  /** A server that is alone needs no locks. */
  constructor(private readonly locks?: Locks) {}

  start(app: App, jobs: Job[]): void {
    for (const job of jobs) {
      const run = (): Promise<void> =>
        this.#runAlone(app, job).catch((err: unknown) => {
          this.failures.set(job.name, (this.failures.get(job.name) ?? 0) + 1);
          app.log.error({ err, job: job.name }, 'job failed');
        });
      const timer = setInterval(() => void this.wake(job.name), job.everySeconds * 1000).unref();
      this.#jobs.set(job.name, { run, timer, last: Promise.resolve(), queued: false });
      void this.wake(job.name);
    }
  }

  /** Waits for the server that is at work, since its run may have begun too early to see what this one is for. */
  async #runAlone(app: App, job: Job): Promise<void> {
    if (!this.locks) return job.run(app);
    while (this.#jobs.has(job.name)) {
      const release = await this.locks.take(`job ${job.name}`);
      if (release) return job.run(app).finally(release);
      await pause(RETRY_LOCK_MS);
    }
  }

  /** Resolves when a run that began after this call has ended. */
  wake(name: string): Promise<void> {
    const job = this.#jobs.get(name);
    if (!job) return Promise.resolve();
    if (!job.queued) {
      job.queued = true;
      job.last = job.last.then(() => {
        job.queued = false;
        return job.run();
      });
    }
    return job.last;
  }

  async stop(): Promise<void> {
    const jobs = [...this.#jobs.values()];
    this.#jobs.clear();
    for (const { timer } of jobs) clearInterval(timer);
    await Promise.all(jobs.map(({ last }) => last));
  }
}
