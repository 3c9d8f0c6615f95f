import { statSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { freeBytes } from '../core/disk-space';
import { numberPragma } from './sqlite-values';

/** Left for the log, so that rows can still be deleted. */
const RESERVE_BYTES = 1_000_000;
const NO_LIMIT = 0xff_ff_ff_fe;

/**
 * Call it before a transaction. The log gives its space back only once its pages are in the database, which needs room
 * too. So a transaction may take half of what is free, and on a tight disk nothing waits in the log for that room.
 */
export function keepRoomForCheckpoint(database: Database.Database): void {
  const pageSize = numberPragma(database, 'page_size');
  const pages = numberPragma(database, 'page_count');
  let free = freeBytes(database.name);
  if (free < 4 * pages * pageSize && statSync(database.name).size < pages * pageSize) {
    database.pragma('wal_checkpoint(passive)');
    free = freeBytes(database.name);
  }
  const growth = Math.floor(Math.max(0, free - RESERVE_BYTES) / 2 / pageSize);
  database.pragma(`max_page_count = ${Math.min(pages + growth, NO_LIMIT)}`);
}
