import type { App } from './app';

export interface Job {
  name: string;
  everySeconds: number;
  run(app: App): Promise<void>;
}

/** Runs background work: each job at start, then at its interval or when woken, and never twice at once. */
export class Jobs {
  readonly #jobs = new Map<
    string,
    { run: () => Promise<void>; timer: NodeJS.Timeout; last: Promise<void>; queued: boolean }
  >();

  start(app: App, jobs: Job[]): void {
    for (const job of jobs) {
      const run = (): Promise<void> =>
        job.run(app).catch((err: unknown) => app.log.error({ err, job: job.name }, 'job failed'));
      const timer = setInterval(() => void this.wake(job.name), job.everySeconds * 1000).unref();
      this.#jobs.set(job.name, { run, timer, last: Promise.resolve(), queued: false });
      void this.wake(job.name);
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
