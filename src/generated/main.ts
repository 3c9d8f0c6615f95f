// Generated from openapi/ by `npm run generate`. Do not edit.
import { startConsole } from 'haven-console/gate';
import config from '../haven.config';
import logo from '../engine/web/ui/logo.svg';
import identityFeatures from '../modules/identity/web/gate';
import wellbeingFeatures from '../modules/wellbeing/web/gate';
import ssoFeatures from '../modules/sso/web/gate';
import staffFeatures from '../modules/staff/web/gate';
import { logout, renewToken, ownPermissions, ownPreferences, changePreference, savePreference, listSharedViews, shareView, unshareView, recordUsage, socketToken, searchRecords, deletionEffects, bulkDeletionEffects, startBulkAction, ownTasks, readTask, stopTask, createExportLink, exportProgress, recordHistory, listTrash, deleteFromTrash, restoreFromTrash } from './client';
import english from './messages/en.gate';
import { ROLES } from './roles';

startConsole({
  config,
  logo,
  roles: ROLES,
  calls: { logout, renewToken, ownPermissions, ownPreferences, changePreference, savePreference, listSharedViews, shareView, unshareView, recordUsage, socketToken, searchRecords, deletionEffects, bulkDeletionEffects, startBulkAction, ownTasks, readTask, stopTask, createExportLink, exportProgress, recordHistory, listTrash, deleteFromTrash, restoreFromTrash },
  modules: [identityFeatures, wellbeingFeatures, ssoFeatures, staffFeatures],
  english,
  russian: { gate: () => import('./messages/ru.gate'), console: () => import('./messages/ru.console') },
  loadConsole: () => import('./Console'),
});
