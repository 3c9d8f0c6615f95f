/** Tells a database that is full or out of reach from a mistake in the program. */

const FULL = /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/;
const SQLITE_OUT = /^SQLITE_(BUSY|IOERR|CANTOPEN|READONLY|PROTOCOL)/;
/** Connection, sign-in, resources, shutdown and system errors; a missing database; a standby that cannot write. */
const POSTGRES_OUT = /^((08|28|53|57|58)[0-9A-Z]{3}|3D000|25006)$/;
const NETWORK_OUT = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** pg gives these no code. */
const DRIVER_OUT =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection|Query read timeout|timeout expired)/;

type Coded = Error & { code?: unknown };

/** Others have kept the database for longer than this caller waits. Nothing was begun. */
export class DatabaseBusy extends Error {
  constructor() {
    super('The turn did not come in time');
  }
}

/** The code is PostgreSQL's for a lock that was not granted in time. */
export const isDatabaseBusy = (error: Coded): boolean => error instanceof DatabaseBusy || error.code === '55P03';

/** Another write has changed what this one rests on. */
export class Collision extends Error {
  constructor() {
    super('The write ran into another');
  }
}

/** A lock not granted in time, a deadlock, or a unique value or a reference that another write got to first. */
export const isCollision = (error: Coded): boolean =>
  error instanceof Collision || /^(55P03|40P01|23505|23503)$/.test(String(error.code));

/** After any other fault of a commit, it is not known whether it took place. */
export const isRefusedCommit = ({ code }: Coded): boolean =>
  /^(SQLITE_CONSTRAINT|SQLITE_FULL|23|40|P0)/.test(String(code));

/** Another connection holds the lock that SQLite needs. */
export const isLockedOut = (error: unknown): boolean => String((error as Coded).code).startsWith('SQLITE_BUSY');

export const isDatabaseFull = ({ code }: Coded): boolean => FULL.test(String(code));

export const isDatabaseOut = ({ code, message }: Coded): boolean =>
  [SQLITE_OUT, POSTGRES_OUT, NETWORK_OUT].some((pattern) => pattern.test(String(code))) || DRIVER_OUT.test(message);
