// Generated from openapi/ by `npm run generate`. Do not edit.
import type { components, operations } from './api';
import type * as client from './client';
import type { Tables as OwnTables } from './tables';

interface OwnRecords {
  bodySensation: components['schemas']['BodySensationRecord'];
  client: components['schemas']['ClientRecord'];
  comment: components['schemas']['CommentRecord'];
  emotion: components['schemas']['EmotionRecord'];
  gallery: components['schemas']['GalleryRecord'];
  installation: components['schemas']['InstallationRecord'];
  invoice: components['schemas']['InvoiceRecord'];
  ipFilter: components['schemas']['IpFilterRecord'];
  journalEntry: components['schemas']['JournalEntryRecord'];
  license: components['schemas']['LicenseRecord'];
  licenseInstance: components['schemas']['LicenseInstanceRecord'];
  licenseTemplate: components['schemas']['LicenseTemplateRecord'];
  mlScan: components['schemas']['MlScanRecord'];
  payment: components['schemas']['PaymentRecord'];
  perception: components['schemas']['PerceptionRecord'];
  permissionProfile: components['schemas']['PermissionProfileRecord'];
  plan: components['schemas']['PlanRecord'];
  platform: components['schemas']['PlatformRecord'];
  report: components['schemas']['ReportRecord'];
  secondEmotion: components['schemas']['SecondEmotionRecord'];
  serviceToken: components['schemas']['ServiceTokenRecord'];
  software: components['schemas']['SoftwareRecord'];
  submodule: components['schemas']['SubmoduleRecord'];
  submoduleVersion: components['schemas']['SubmoduleVersionRecord'];
  subscription: components['schemas']['SubscriptionRecord'];
  syslogSetting: components['schemas']['SyslogSettingRecord'];
  systemEvent: components['schemas']['SystemEventRecord'];
  thirdEmotion: components['schemas']['ThirdEmotionRecord'];
  user: components['schemas']['UserRecord'];
  version: components['schemas']['VersionRecord'];
  video: components['schemas']['VideoRecord'];
  webhook: components['schemas']['WebhookRecord'];
  webhookDelivery: components['schemas']['WebhookDeliveryRecord'];
  whatICanDo: components['schemas']['WhatICanDoRecord'];
  whatINeed: components['schemas']['WhatINeedRecord'];
  whitelistedIp: components['schemas']['WhitelistedIpRecord'];
  withWhomOrWhat: components['schemas']['WithWhomOrWhatRecord'];
}

interface OwnFeatures {
  access: "accessToPerson" | "exportAccessToPerson" | "eventSubjects";
  attention: "needsAttention";
  backups: "backupStatus" | "backUpNow";
  billing: "ownBilling" | "choosePlan" | "cancelPlan" | "voidInvoice";
  bulk: "startBulkAction" | "bulkDeletionEffects";
  chat: "ownChats" | "startChat" | "chatContacts" | "unreadChatMessages" | "ownChat" | "chatMessages" | "sendChatMessage" | "markChatRead" | "addChatMembers" | "leaveChat";
  clients: "createClientUser" | "regenerateApiKey" | "restorePreviousApiKey" | "setApiKeyValidity" | "setClientFrozen" | "setWhitelistSetting" | "assignToClient" | "readAssignment";
  deletion: "deletionEffects";
  encryption: "encryptionKey" | "registerEncryptionKey";
  events: "eventActivity" | "eventChoices" | "eventNames" | "verifyEvents" | "eventCheckpoint";
  factors: "readFactors" | "chooseDefaultMethod" | "confirmPassword" | "regenerateCodes" | "startOtp" | "activateOtp" | "deactivateOtp" | "signInWithCode" | "startSms" | "verifyPhone" | "activateSms" | "deactivateSms" | "sendSignInSms" | "signInWithSms" | "listKeys" | "startKey" | "registerKey" | "renameKey" | "deleteKey" | "enableKeys" | "disableKeys" | "askForKey" | "signInWithKey";
  files: "downloadFile";
  history: "recordHistory";
  journal: "entryComments" | "shareEntry" | "entryLinks" | "revokeLink" | "linkDetails" | "openSharedEntry";
  jump: "searchRecords";
  licenses: "activateLicense" | "checkLicense" | "releaseLicense" | "downloadLicense" | "copyLicense" | "licenseKeys" | "uploadLicense";
  links: "checkLink" | "renewLink" | "forgotPassword" | "resendVerificationEmail" | "sendInvitation";
  messages: "undeliveredMessages" | "retryMessages" | "dismissMessages";
  notifications: "ownNotifications" | "unreadNotifications" | "readNotifications";
  passwords: "resetPassword" | "changePassword";
  personalData: "personalData" | "personalDataByLink";
  preferences: "ownPreferences" | "savePreference" | "changePreference";
  reports: "requestReport" | "cancelReport" | "downloadReport";
  retention: "retentionPeriods" | "setRetention" | "previewRetention";
  scans: "submitScan" | "submitScans";
  session: "login" | "loginParams" | "logout" | "renewToken" | "listLogins" | "endOtherLogins" | "readCurrentLogin" | "endOneLogin" | "ownPermissions";
  setup: "checkSetupLink" | "createFirstAdministrator";
  sharedViews: "listSharedViews" | "shareView" | "unshareView";
  signup: "signUp" | "verifyEmail";
  socket: "socketToken";
  software: "addSoftwareKey" | "listSoftwarePlatforms" | "assignPlatforms" | "updateSubmoduleByBody" | "countClientsAndSoftware" | "clientsBySoftware" | "downloadsBySoftware";
  sso: "verifyPlatform" | "listPlatformUsers" | "mintAccessCode" | "mintPlatformToken" | "exchangeAccessCode" | "checkPlatformToken" | "platformKeys";
  staff: "startStaffSignIn" | "startStaffLink" | "finishStaffSignIn" | "approveStaffLink" | "removeStaffLink";
  syslog: "testSyslogSetting";
  system: "checkServer" | "apiDescription" | "listRoles";
  tasks: "ownTasks" | "readTask" | "stopTask";
  therapists: "therapistUsers" | "therapistCounts" | "therapistChatCounts";
  tokens: "revokeServiceToken";
  transfer: "createExportLink" | "exportProgress" | "downloadExport" | "listTrash" | "deleteFromTrash" | "restoreFromTrash";
  usage: "recordUsage";
  users: "resendUserLink" | "endUserLogins" | "resetUserFactors";
  versions: "downloadVersion" | "downloadSubmoduleVersion" | "latestVersion" | "reportInstall";
  webhooks: "testWebhook" | "replaceWebhookSecret" | "resendDelivery";
}

declare module '../engine/contract/generated' {
  interface Generated {
    tables: OwnTables;
    records: OwnRecords;
    schemas: components['schemas'];
    operations: operations;
    features: OwnFeatures;
    client: typeof client;
  }
}
