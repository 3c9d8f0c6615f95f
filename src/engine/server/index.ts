/** `haven-console/server`: all that a module's or a project's server code may use. */
export * from '../contract';
export { entityNameNow } from '../contract/former-names';
export { cellValue } from '../contract/sheet/cells';
export { ANONYMOUS, demand, SYSTEM, type Actor } from './access/actor';
export { isReachableUser } from './access/scope';
export { signedUrl } from './access/signed-urls';
export { CONSOLE_TOKEN, signToken, verifyToken } from './access/bearer-tokens';
export { within } from './adapters/deadline';
export { openImage } from './adapters/images';
export { runCommandLine } from './cli';
export { perApp, type App } from './core/app';
export * from './core/bus';
export { daysFromNow } from './core/days';
export { openedValuesOf, TRASH_DAYS } from './resource/trash';
export type { Change, Recorded, SystemEvent } from './core/events';
export { conflict, Failure, forbidden, invalid, notFound, tooLarge, unauthenticated } from './core/failure';
export * from './core/feature';
export type { Job } from './core/jobs';
export { keptKey } from './core/kept-key';
export { Keyring } from './core/keyring';
export { memo } from './core/memo';
export { projectOf, type EveryFeature, type Project } from './core/project';
export {
  anyText,
  listOf,
  oneOf,
  onOrOff,
  optional,
  orElse,
  textThat,
  urlOf,
  wholeNumber,
} from './core/setting-readers';
export * from './core/settings';
export { StartupError } from './core/startup-error';
export { readerFor, recordEvent, write, type Reader, type Work } from './core/work';
export type { Retained } from './features/retention/kinds';
export { recheckSockets } from './features/socket';
export { closeSockets, connectionsOf, sendToEach, sendToUsers } from './features/socket/connections';
export { askedEntity } from './features/transfer/asked-entity';
export { addressOf, located } from './http/caller';
export { failureOf } from './http/errors';
export { forgetAnswers } from './http/receipts';
export { sendFile, startsDownload } from './http/send-file';
export { changeRecord, reachedRow, recordOf } from './resource/changes';
export { withCopiedFiles } from './resource/copied-files';
export { checkExport, csvChunks, exportList, sendExport } from './resource/export';
export { guardTrash } from './resource/guards';
export { entityHandlers } from './resource/handlers';
export { acceptInput, acceptValue, checkFields } from './resource/input';
export { listRows, matching } from './resource/list';
export { asText, parseListQuery, type ListQuery } from './resource/list-query';
export { purgeOrphans } from './resource/orphans';
export { PlainList } from './resource/plain-list';
export { filePath, present } from './resource/present';
export {
  countRows,
  everyRow,
  existingIds,
  fetchRows,
  findRow,
  inScope,
  reachable,
  readable,
  settledRows,
  type RowQuery,
} from './resource/read';
export { listingText, recordOncePerLogin, recordReading, rowEvent } from './resource/readings';
export { isOfKind } from './resource/recorded-values';
export { nameHolds } from './resource/referenced-names';
export { createRecords, deleteRecords, updateRecords } from './resource/requests';
export { nameOfRow, namesOfRows } from './resource/row-names';
export { fileIn, filesIn, fromStored, idsIn, position, type Row } from './resource/rows';
export { rulesFor, type Rules, type Wording } from './resource/rules';
export { insertRows, updateRows } from './resource/save';
export { idsAbout, rowsAbout, trashAbout } from './resource/subjects';
export { deleteMany, insertMany, insertOne, updateOne, type NewValues } from './resource/typed';
export { Upload, type StoredFile } from './resource/upload';
export { serve } from './serve';
export { chunks, insertAll, untyped, type Columns, type Db, type Stored } from './store/database';
export { derivedColumns } from './store/derived';
export { inOrder } from './store/expressions';
export { guardIn, hasRivals, held, steady } from './store/guards';
export { prepared } from './store/prepared';
export { removeSafetyCopies } from './store/safety-copy';
export { containsText } from './store/text-index';
export { startTask, taskResult, writeToTheEnd, type Progress, type Task, type TaskKind } from './tasks';
export { isHidden, notHidden, type Hidden } from './tasks/hidden';
export { piecework } from './tasks/piecework';
export { forgetInTasks } from './tasks/records';
export { admitCaller } from './access/admission';
export { openFile } from './sealing/files';
export { insertSealed } from './sealing/insert';
export type { DerivedKeys } from './core/derived-keys';
export { updateTexts } from './store/update-texts';
