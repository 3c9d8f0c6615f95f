import type Database from 'better-sqlite3';
import { isLockedOut } from './faults';

const CHANGES_BETWEEN_LOOKS = 500;

/** Keeps the query planner's picture of the tables true while they grow. */
export class Statistics {
  readonly #totalChanges: Database.Statement<[], number>;
  #lookedAt = 0;

  constructor(private readonly database: Database.Database) {
    this.#totalChanges = database.prepare<[], number>('select total_changes()').pluck();
  }

  refreshIfDue(): void {
    if (Number(this.#totalChanges.get()) - this.#lookedAt < CHANGES_BETWEEN_LOOKS) return;
    try {
      this.database.transaction(() => this.refresh()).immediate();
    } catch (error) {
      // It is still due after the next write.
      if (!isLockedOut(error)) throw error;
    }
  }

  /** Inside a transaction. */
  refresh(): void {
    const before = this.#stored();
    // Samples only the tables that have grown or shrunk tenfold since they were last looked at.
    this.database.pragma('optimize = 0x10012');
    // Other connections read statistics only along with the schema, so it is made to change.
    if (this.#stored() !== before) this.database.exec('create view "fresh__" as select 1; drop view "fresh__"');
    this.#lookedAt = Number(this.#totalChanges.get());
  }

  #stored(): string {
    const exists = this.database.prepare(`select 1 from sqlite_master where name = 'sqlite_stat1'`).get();
    return exists ? JSON.stringify(this.database.prepare('select * from sqlite_stat1').raw().all()) : '';
  }
}
