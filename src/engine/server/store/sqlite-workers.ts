import { once } from 'node:events';
import { createRequire as requireFrom } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { ColumnDefinition } from 'better-sqlite3';
import type { CompiledQuery } from 'kysely';
import { DatabaseBusy } from './faults';
import { bindable, rowMaker } from './sqlite-values';

const MAX_WORKERS = 3;
const IDLE_MS = 60_000;
const MAX_WAIT_MS = 30_000;

/** A worker only passes rows on, and would otherwise take as much room for new objects as the main thread. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Given as text, so that it needs no file of its own in the bundle. */
const PROGRAM = `
  const { parentPort, workerData } = require('node:worker_threads');
  const database = new (require(workerData.driver))(workerData.file, { readonly: true });
  parentPort.on('message', ({ sql, values }) => {
    try {
      const statement = database.prepare(sql).raw();
      const begun = performance.now();
      const rows = statement.all(values);
      parentPort.postMessage({ rows, columns: statement.columns(), ms: performance.now() - begun });
    } catch ({ message, code }) {
      parentPort.postMessage({ failure: { message, code } });
    }
  });`;

interface Answer {
  rows: unknown[][];
  columns: ColumnDefinition[];
  ms: number;
  failure?: { message: string; code: string };
}

/** Read-only connections on threads of their own, since better-sqlite3 blocks the thread that it runs on. */
export class SqliteWorkers {
  readonly #all = new Set<Worker>();
  readonly #idle = new Map<Worker, NodeJS.Timeout>();
  readonly #waiting: ((worker: Worker) => void)[] = [];

  constructor(private readonly file: string) {}

  async run<Row>({ sql, parameters }: CompiledQuery<Row>): Promise<{ rows: Row[]; ms: number }> {
    const worker = await this.#take();
    worker.postMessage({ sql, values: bindable(parameters) });
    const [{ rows, columns, ms, failure }] = (await once(worker, 'message').catch(async (error: unknown) => {
      await this.#retire(worker);
      this.#waiting.shift()?.(this.#spawn());
      throw error;
    })) as [Answer];
    this.#giveBack(worker);
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
    return { rows: rows.map(rowMaker(columns)) as Row[], ms };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#all].map((worker) => this.#retire(worker)));
  }

  #spawn(): Worker {
    const driver = requireFrom(import.meta.url).resolve('better-sqlite3');
    const worker = new Worker(PROGRAM, {
      eval: true,
      execArgv: [],
      resourceLimits: LIMITS,
      workerData: { driver, file: this.file },
    });
    this.#all.add(worker);
    return worker;
  }

  #take(): Worker | Promise<Worker> {
    const [idle] = this.#idle.keys();
    if (!idle) return this.#all.size < MAX_WORKERS ? this.#spawn() : this.#waitForOne();
    clearTimeout(this.#idle.get(idle));
    this.#idle.delete(idle);
    return idle;
  }

  #waitForOne(): Promise<Worker> {
    return new Promise((resolve, reject) => {
      const receive = (worker: Worker): void => {
        clearTimeout(timer);
        resolve(worker);
      };
      const timer = setTimeout(() => {
        this.#waiting.splice(this.#waiting.indexOf(receive), 1);
        reject(new DatabaseBusy());
      }, MAX_WAIT_MS);
      this.#waiting.push(receive);
    });
  }

  #giveBack(worker: Worker): void {
    const next = this.#waiting.shift();
    if (next) next(worker);
    else this.#idle.set(worker, setTimeout(() => void this.#retire(worker), IDLE_MS).unref());
  }

  async #retire(worker: Worker): Promise<void> {
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    this.#all.delete(worker);
    await worker.terminate();
  }
}
