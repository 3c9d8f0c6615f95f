import type { Client } from './generated';

/** The calls beyond an entity's own that the engine's console makes. A backend may answer any of them with 404. */
export const ENGINE_CALLS = [
  'logout',
  'renewToken',
  'ownPermissions',
  'ownPreferences',
  'changePreference',
  'savePreference',
  'listSharedViews',
  'shareView',
  'unshareView',
  'recordUsage',
  'socketToken',
  'searchRecords',
  'deletionEffects',
  'bulkDeletionEffects',
  'startBulkAction',
  'ownTasks',
  'readTask',
  'stopTask',
  'createExportLink',
  'exportProgress',
  'recordHistory',
  'listTrash',
  'deleteFromTrash',
  'restoreFromTrash',
] as const;

export type EngineCalls = Pick<Client, (typeof ENGINE_CALLS)[number] & keyof Client>;
