import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyRequest } from 'fastify';
import { addressOf, closeSockets, forbidden, perApp, type App } from 'haven-console/server';
import { blacklistOf } from './blacklist';

/** Vulnerability and port scanners that name themselves. Monitors, link previews and plain HTTP clients pass. */
const SCANNERS =
  /\b(acunetix|arachni|censysinspect|commix|dirbuster|feroxbuster|fuzz faster u fool|gobuster|havij|masscan|nessus|netsparker|nikto|nmap|nuclei|openvas|skipfish|sqlmap|w3af|wapiti|wfuzz|whatweb|wpscan|zgrab|zmeu)\b/i;

/** In case another server's news of a change was lost. */
const REREAD_MS = 30_000;

/** Holds the rules in memory, so that a request costs no query. */
class Guard {
  #isBlocked = blacklistOf([]);
  #current: Promise<void> = Promise.resolve();
  #isQueued = false;
  #timer?: NodeJS.Timeout;
  /** Readings are numbered, so that a slow one cannot undo a later one. */
  #turns = 0;
  #applied = 0;

  constructor(private readonly app: App) {}

  async start(): Promise<void> {
    // Requests wait for a change that is being read, so that it holds from the very next one.
    this.app.bus.subscribe('changed', ({ entity }) => {
      if (entity !== 'ipFilter' || this.#isQueued) return;
      this.#isQueued = true;
      this.#current = this.#current.then(async () => {
        // An import announces each of its batches at once. One reading serves them all.
        await nextTurn();
        this.#isQueued = false;
        await this.#reread();
      });
    });
    this.#timer = setInterval(() => void this.#reread(), REREAD_MS).unref();
    await this.#reread();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async check(request: FastifyRequest): Promise<void> {
    await this.#current;
    const ip = addressOf(request);
    if (this.#isBlocked(ip)) throw forbidden({ msg: 'IP_BLOCKED', args: { ip } });
    if (SCANNERS.test(request.headers['user-agent'] ?? '')) throw forbidden('SCANNERS_NOT_ALLOWED');
  }

  /** While the database is out of reach, the last rules stay in force. */
  async #reread(): Promise<void> {
    const [{ store, log }, turn] = [this.app, ++this.#turns];
    try {
      const rules = await store.db.selectFrom('ipFilter').select(['ipaddress', 'expiry']).execute();
      if (turn < this.#applied) return;
      [this.#applied, this.#isBlocked] = [turn, blacklistOf(rules)];
      closeSockets(this.app, ({ ip }) => this.#isBlocked(ip));
    } catch (err) {
      log.error({ err }, 'firewall rules not read');
    }
  }
}

export const guardOf = perApp((app) => new Guard(app));
