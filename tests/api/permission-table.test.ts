/** Every operation of the description, called by every built-in profile and with no token. */
import { describe, expect, test } from 'vitest';
import { catalog, entityNamed, ifListed, operations } from '../support/project';
import { serverForFile } from '../support/server';

const ALL = 'create read update delete export';
const CONTENT = { editor: ALL, therapist: 'read', user: 'read' };
const CLIENT_CONTENT = { ...CONTENT, client: 'read' };

/** Written by hand. What it does not name is the administrator's alone. */
const MAY = {
  emotions: CLIENT_CONTENT,
  secondEmotion: CLIENT_CONTENT,
  thirdEmotion: CLIENT_CONTENT,
  whatICanDo: CLIENT_CONTENT,
  gallery: CLIENT_CONTENT,
  video: CLIENT_CONTENT,
  perception: CONTENT,
  bodySenstaion: CONTENT,
  withWhomOrWhat: CONTENT,
  whatineed: CONTENT,
  journalEntries: { client: 'read', therapist: 'read', user: 'create read update delete share' },
  comments: { therapist: 'create read update delete', user: 'create read update delete' },
  chat: { therapist: 'create read', user: 'create read' },
  user: { client: 'read', therapist: 'read' },
  invitation: { therapist: 'create' },
  billing: { therapist: 'read update' },
  dashboard: { therapist: 'read' },
  whiteListedIp: { client: 'create read update delete' },
  systemEvent: { auditor: 'read export' },
  mlScan: { auditor: 'read export' },
};

const words = (text) => text.trim().split(/\s+/);

const PUBLIC = words(`
  checkServer apiDescription encryptionKey registerEncryptionKey checkSetupLink createFirstAdministrator
  login loginParams signUp verifyEmail resendVerificationEmail forgotPassword resetPassword checkLink renewLink
  verifyPlatform exchangeAccessCode checkPlatformToken platformKeys
  startStaffSignIn finishStaffSignIn
  signInWithCode sendSignInSms signInWithSms askForKey signInWithKey
  downloadFile downloadExport linkDetails openSharedEntry personalDataByLink`);

/** Everyone's own settings, logins and notifications, and a search of what they may read. */
const SIGNED_IN = words(`
  ownPermissions ownNotifications unreadNotifications readNotifications socketToken changePassword mintAccessCode mintPlatformToken
  startStaffLink needsAttention accessToPerson exportAccessToPerson personalData
  logout renewToken listLogins readCurrentLogin endOneLogin endOtherLogins
  readFactors chooseDefaultMethod confirmPassword regenerateCodes startOtp activateOtp deactivateOtp
  startSms verifyPhone activateSms deactivateSms listKeys startKey registerKey renameKey deleteKey enableKeys disableKeys
  ownPreferences savePreference changePreference searchRecords exportProgress ownTasks readTask stopTask`);

/** No token opens these, an administrator's included. */
const MACHINES = [
  'latestVersion',
  'reportInstall',
  ...ifListed('licensing', 'activateLicense', 'checkLicense', 'releaseLicense'),
  ...ifListed('scans', 'submitScan', 'submitScans'),
];

/** These name their entity in the request, and need this action of its module. They are tried on every entity. */
const FOR_ANY_ENTITY = {
  recordHistory: 'read',
  recordUsage: 'read',
  listSharedViews: 'read',
  shareView: 'read',
  unshareView: 'read',
  createExportLink: 'export',
  deletionEffects: 'delete',
  bulkDeletionEffects: 'delete',
  startBulkAction: 'delete',
  listTrash: 'delete',
  deleteFromTrash: 'delete',
  restoreFromTrash: 'delete',
};

const ABSENT = 987654321;

function casesOf(operation) {
  const action = FOR_ANY_ENTITY[operation.operationId];
  if (!action) return [operation];
  return Object.values(catalog.entities)
    .filter(({ calls, module }) => calls.list && catalog.modules[module].actions.includes(action))
    .map(({ name, module }) => ({
      ...operation,
      path: operation.path.replace('{entity}', name) + (operation.operationId === 'deletionEffects' ? '?ids={id}' : ''),
      body:
        operation.operationId === 'shareView'
          ? { name: 'View', query: '', profileId: ABSENT }
          : { entity: name, action, parameters: { id: ABSENT }, count: 1 },
      'x-permission': `${module}.${action}`,
    }));
}

const ENTITY_ACTIONS = {
  list: 'read',
  read: 'read',
  create: 'create',
  update: 'update',
  move: 'update',
  delete: 'delete',
  export: 'export',
};

/** An entity's call is judged by what it does, not by the permission that it declares. */
function permissionOf({ 'x-entity': entity, 'x-call': call, 'x-permission': declared }) {
  return entity && ENTITY_ACTIONS[call] ? [entityNamed(entity).module, ENTITY_ACTIONS[call]] : declared.split('.');
}

function expected(operation, profile) {
  const { operationId } = operation;
  if (PUBLIC.includes(operationId)) return 'admitted';
  if (profile === 'no token' || MACHINES.includes(operationId)) return 401;
  if (profile === 'administrator' || SIGNED_IN.includes(operationId)) return 'admitted';
  const [module, action] = permissionOf(operation);
  return MAY[module]?.[profile]?.split(' ').includes(action) ? 'admitted' : 403;
}

/** The ids name no row and the body is empty, so an admitted call changes nothing and reaches no other server. */
async function observed(caller, { method, path, body: sent = {} }) {
  const address = path.replace('/api/v1', '').replace(/\{\w+\}/g, ABSENT);
  const { status, body } = await caller.request(method, address, ['GET', 'DELETE'].includes(method) ? undefined : sent);
  if (body.message === 'UNAUTHORIZED_ROLE' || status >= 500) return status;
  return status === 401 && (caller.token || /^MISSING_/.test(body.message)) ? 401 : 'admitted';
}

const server = await serverForFile();
const client = await server.admin.create('/client', { name: 'Clinic' });
const inTurn = operations.flatMap(casesOf).sort((a, b) => (a.operationId === 'logout') - (b.operationId === 'logout'));

async function mismatches(caller, outcomeOf) {
  const found = [];
  for (const operation of inTurn) {
    const isPublic = PUBLIC.includes(operation.operationId);
    const [wanted, got] = [
      outcomeOf(operation),
      await observed(isPublic ? { ...caller, token: '' } : caller, operation),
    ];
    if (wanted !== got)
      found.push(`${operation.operationId} (${operation.method} ${operation.path}): ${got}, not ${wanted}`);
  }
  return found;
}

test('the table names only operations that exist', () => {
  const known = operations.map(({ operationId }) => operationId);
  expect(
    [...PUBLIC, ...SIGNED_IN, ...MACHINES, ...Object.keys(FOR_ANY_ENTITY)].filter((name) => !known.includes(name)),
  ).toEqual([]);
});

describe(`each of ${operations.length} operations`, () => {
  test('with no token', async () => {
    expect(await mismatches(server.anonymous, (operation) => expected(operation, 'no token'))).toEqual([]);
  });

  test.each(['administrator', 'editor', 'auditor', 'client', 'therapist', 'user'])('as the %s', async (profile) => {
    const caller = await server.signInAs(profile, { clientId: client.id });
    expect(await mismatches(caller, (operation) => expected(operation, profile))).toEqual([]);
  });

  test('as a client-role account that was given the administrator profile', async () => {
    const caller = await server.signInAs('administrator', { roleId: 1, clientId: client.id });
    expect(await mismatches(caller, (operation) => expected(operation, 'client'))).toEqual([]);
  });

  test('as an administrator of the client app', async () => {
    await server.restart({ AUDIENCE: 'CLIENTAPP' });
    const caller = await server.signInAs('administrator', { clientId: client.id });
    expect(await mismatches(caller, (operation) => expected(operation, 'client'))).toEqual([]);
  });
});
