/** Import this lazily: it brings the CSV, zip and XML libraries with it. */
import { readFile } from 'node:fs/promises';
import type { Entity } from '../../../contract/catalog';
import type { App } from '../../core/app';
import { freeBytes } from '../../core/disk-space';
import type { Call } from '../../core/feature';
import { importRequest } from './options';
import type { ImportReport } from './report';
import { readImport, reportOf, runImport, type Reading } from './run';
import { reportOfTask, startImport } from './task';

/** Up to here an import is one short write, and no task. */
const SHORT = { rows: 1000, characters: 200_000 };

/** Generous: a row's text is also stored in its search column, its indexes and its event. */
const ROOM = { perRow: 2000, perCharacter: 12 };

/** SQLite's file never gives back what steps have taken, whereas one write that does not fit takes nothing. */
function hasRoomForSteps({ store, settings }: App, { table }: Reading): boolean {
  const needed = table.rows.length * ROOM.perRow + table.characters * ROOM.perCharacter;
  return store.dialect !== 'sqlite' || needed < freeBytes(settings.DATA_DIR) / 2;
}

export async function handleImport(call: Call, entity: Entity): Promise<ImportReport> {
  const { file, wait, ...options } = importRequest(call);
  const bytes = await readFile(file.path);
  const reading = await readImport(call, entity, bytes, options);
  const isShort = reading.table.rows.length <= SHORT.rows && reading.table.characters <= SHORT.characters;
  if (isShort || !hasRoomForSteps(call.app, reading)) return runImport(call, reading);
  const begun = reportOf(reading);
  const taskId = await startImport(call, reading, bytes);
  // Only a person can follow a task.
  return wait || call.actor.userId === null
    ? { ...begun, ...(await reportOfTask(call.app, entity, taskId)), sample: begun.sample }
    : { ...begun, taskId };
}
