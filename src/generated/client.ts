// Generated from openapi/ by `npm run generate`. Do not edit.
import { send } from 'haven-console/gate';
/**
 * Null for whoever opened a shared link.
 */
export type DataAccessUser = string | null;

/**
 * Null for all of the person's data.
 */
export type DataAccessEntity = string | null;

/**
 * Null where it was a list of rows.
 */
export type DataAccessRecordId = number | null;

/**
 * Only for those who may read events.
 */
export type DataAccessIpaddress = string | null;

/**
 * One time that somebody else saw, took or changed a person's data.
 */
export interface DataAccess {
  /** The event's. */
  id: number;
  createdAt: string;
  /** Null for whoever opened a shared link. */
  user: DataAccessUser;
  action: string;
  /** Null for all of the person's data. */
  entity: DataAccessEntity;
  /** Null where it was a list of rows. */
  recordId: DataAccessRecordId;
  /** Only for those who may read events. */
  ipaddress: DataAccessIpaddress;
}

export interface AttentionItem {
  kind: string;
  count: number;
  message: string;
  /** The console's path of the list that shows them. */
  link: string;
}

export type BackupStatusSchedule = string | null;

export type BackupStatusNextAt = string | null;

export interface BackupStatus {
  schedule: BackupStatusSchedule;
  keep: number;
  nextAt: BackupStatusNextAt;
  isRunning: boolean;
  lastGood?: BackupRun;
  runs: BackupRun[];
}

/**
 * Null if nothing was stored.
 */
export type BackupRunFile = string | null;

/**
 * In bytes.
 */
export type BackupRunSize = number | null;

export type BackupRunError = string | null;

export type BackupRunRemovedAt = string | null;

export interface BackupRun {
  id: number;
  /** The moment whose data it holds. */
  startedAt: string;
  /** The folder or the bucket. */
  place: string;
  /** Null if nothing was stored. */
  file: BackupRunFile;
  /** In bytes. */
  size: BackupRunSize;
  error: BackupRunError;
  removedAt: BackupRunRemovedAt;
}

/**
 * paid, unpaid, or null for anyone but a therapist.
 */
export type OwnBillingBillingStatus = string | null;

export type OwnBillingSubscription = {
  planId: number;
  renewsOn: string;
};

export interface OwnBilling {
  /** paid, unpaid, or null for anyone but a therapist. */
  billingStatus: OwnBillingBillingStatus;
  subscription?: OwnBillingSubscription;
  credit: Credit;
  /** When a plan that is chosen today starts. */
  nextPlanStartsOn: string;
  ifChanged: BillingOutcome;
  ifCancelled: BillingOutcome;
  plans: OfferedPlan[];
  invoices: InvoiceRecord[];
}

export type CreditItem = {
  amount: number;
  currency: string;
};

/**
 * Money paid on invoices that were voided. It goes towards the next invoices in its currency.
 */
export type Credit = CreditItem[];

/**
 * What an action would do today. Invoices are given by their numbers.
 */
export interface BillingOutcome {
  voided: string[];
  stillDue: string[];
  credit: Credit;
}

export type OfferedPlanDescription = string | null;

export interface OfferedPlan {
  id: number;
  name: string;
  description?: OfferedPlanDescription;
  amount: number;
  currency: string;
  period: string;
}

export type InvoiceRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type InvoiceRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type InvoiceRecordCreatorAnyOfLastName = string | null;

export type InvoiceRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: InvoiceRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: InvoiceRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type InvoiceRecordCreator = InvoiceRecordCreatorAnyOf | null;

export type InvoiceRecordUserId = number | null;

/**
 * @maxLength 255
 */
export type InvoiceRecordUserAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type InvoiceRecordUserAnyOfLastName = string | null;

export type InvoiceRecordUserAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: InvoiceRecordUserAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: InvoiceRecordUserAnyOfLastName;
  deleted?: boolean;
};

export type InvoiceRecordUser = InvoiceRecordUserAnyOf | null;

export type InvoiceRecordStatus = typeof InvoiceRecordStatus[keyof typeof InvoiceRecordStatus];

export const InvoiceRecordStatus = {
  open: 'open',
  paid: 'paid',
  void: 'void',
} as const;

/**
 * @maxLength 255
 */
export type InvoiceRecordVoidReason = string | null;

/**
 * Never deleted, so the numbers have no gap. It holds no name, so it outlives the erasure of its therapist.
 */
export interface InvoiceRecord {
  id: number;
  creatorId: InvoiceRecordCreatorId;
  creator?: InvoiceRecordCreator;
  createdAt: string;
  updatedAt: string;
  /** @maxLength 255 */
  number: string;
  userId: InvoiceRecordUserId;
  user?: InvoiceRecordUser;
  /** @maxLength 255 */
  planName: string;
  /** In minor units. */
  amount: number;
  /** In minor units, with the credit that was used. */
  paidAmount: number;
  /** The part of paidAmount that came from the therapist's credit. */
  creditAmount: number;
  /** @maxLength 255 */
  currency: string;
  periodStart: string;
  periodEnd: string;
  status: InvoiceRecordStatus;
  /** @maxLength 255 */
  voidReason: InvoiceRecordVoidReason;
}

export type TaskEntity = string | null;

export type TaskStatus = typeof TaskStatus[keyof typeof TaskStatus];

export const TaskStatus = {
  running: 'running',
  done: 'done',
  failed: 'failed',
  stopped: 'stopped',
} as const;

/**
 * Null while it is not known.
 */
export type TaskTotal = number | null;

/**
 * What its kind reports, so far.
 */
export type TaskResult = { [key: string]: unknown };

export interface Task {
  id: number;
  kind: string;
  entity: TaskEntity;
  status: TaskStatus;
  done: number;
  /** Null while it is not known. */
  total: TaskTotal;
  stoppable: boolean;
  createdAt: string;
  /** What its kind reports, so far. */
  result?: TaskResult;
  failure?: Failure;
}

export type FailureErrorsOneOfItemArgs = { [key: string]: unknown };

export type FailureErrorsOneOfItem = {
  msg: string;
  param?: string;
  row?: number;
  args?: FailureErrorsOneOfItemArgs;
};

export type FailureErrors = string | FailureErrorsOneOfItem[];

export interface Failure {
  status: number;
  message: string;
  errors: FailureErrors;
}

/**
 * The rows go too, lose their link, or hold the delete back.
 */
export type DeletionEffectEffect = typeof DeletionEffectEffect[keyof typeof DeletionEffectEffect];

export const DeletionEffectEffect = {
  cascade: 'cascade',
  clear: 'clear',
  restrict: 'restrict',
} as const;

/**
 * Null for sensitive rows that the caller may not read.
 */
export type DeletionEffectCount = number | null;

export interface DeletionEffect {
  entity: string;
  /** The rows go too, lose their link, or hold the delete back. */
  effect: DeletionEffectEffect;
  /** Null for sensitive rows that the caller may not read. */
  count: DeletionEffectCount;
}

export type ChatTitle = string | null;

export interface Chat {
  id: number;
  isGroup: boolean;
  title?: ChatTitle;
  members: ChatPerson[];
  unread: number;
  /** Only when one chat is read. */
  mayWrite?: boolean;
  usedAt: string;
  lastMessage?: ChatMessage;
  createdAt: string;
}

export interface ChatPerson {
  id: number;
  firstName: string;
  lastName: string;
  /** Of a contact whose account the caller may read. */
  email?: string;
}

export type ChatMessageClientKey = string | null;

export interface ChatMessage {
  id: number;
  chatId: number;
  senderId: number;
  senderName: string;
  /** The name in its place for one who may not read that account. */
  sender_email: string;
  message: string;
  clientKey?: ChatMessageClientKey;
  createdAt: string;
}

export type UserRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type UserRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type UserRecordCreatorAnyOfLastName = string | null;

export type UserRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: UserRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: UserRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type UserRecordCreator = UserRecordCreatorAnyOf | null;

/**
 * One that another account has is refused only to those who manage users, and never as their own.
 */
export type UserRecordPhoneNumber = string | null;

export type UserRecordAvatar = string | null;

export type UserRecordAvatarInfoAnyOf = {
  name: string;
  type: string;
  size: number;
  sha256: string;
  thumbnail?: string;
};

export type UserRecordAvatarInfo = UserRecordAvatarInfoAnyOf | null;

export type UserRecordRoleId = typeof UserRecordRoleId[keyof typeof UserRecordRoleId];

export const UserRecordRoleId = {
  NUMBER_1: 1,
  NUMBER_2: 2,
  NUMBER_3: 3,
  NUMBER_4: 4,
} as const;

/**
 * The role, as its `id` and `roleName`.
 */
export type UserRecordRoleAnyOf = { [key: string]: unknown };

/**
 * The role, as its `id` and `roleName`.
 */
export type UserRecordRole = UserRecordRoleAnyOf | null;

export type UserRecordProfileId = number | null;

/**
 * @maxLength 40
 */
export type UserRecordProfileAnyOfName = string | null;

export type UserRecordProfileAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: UserRecordProfileAnyOfName;
  deleted?: boolean;
};

export type UserRecordProfile = UserRecordProfileAnyOf | null;

export type UserRecordClientId = number | null;

/**
 * @maxLength 40
 */
export type UserRecordCompanyAnyOfName = string | null;

export type UserRecordCompanyAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: UserRecordCompanyAnyOfName;
  deleted?: boolean;
};

export type UserRecordCompany = UserRecordCompanyAnyOf | null;

/**
 * @maxItems 1000
 */
export type UserRecordSoftwareIds = number[] | null;

/**
 * @maxLength 40
 */
export type UserRecordSoftwaresItemName = string | null;

export type UserRecordSoftwaresItem = {
  id: number;
  /** @maxLength 40 */
  name?: UserRecordSoftwaresItemName;
  deleted?: boolean;
};

export type UserRecordTherapistId = number | null;

/**
 * @maxLength 255
 */
export type UserRecordTherapistAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type UserRecordTherapistAnyOfLastName = string | null;

export type UserRecordTherapistAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: UserRecordTherapistAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: UserRecordTherapistAnyOfLastName;
  deleted?: boolean;
};

export type UserRecordTherapist = UserRecordTherapistAnyOf | null;

export type UserRecordStatus = 'active' | 'pending' | 'blocked' | null;

export type UserRecordHasPassword = boolean | null;

export type UserRecordTwoFactor = boolean | null;

export type UserRecordLanguage = 'en' | 'ru' | null;

export type UserRecordEncryption = boolean | null;

/**
 * @maxLength 4000
 */
export type UserRecordPublicKey = string | null;

/**
 * Whether the account is linked to the identity provider, or an administrator has approved a link.
 */
export type UserRecordStaffSignIn = 'linked' | 'approved' | null;

export interface UserRecord {
  id: number;
  creatorId: UserRecordCreatorId;
  creator?: UserRecordCreator;
  createdAt: string;
  updatedAt: string;
  /** @maxLength 255 */
  firstName: string;
  /** @maxLength 255 */
  lastName: string;
  /** @maxLength 255 */
  email: string;
  /** One that another account has is refused only to those who manage users, and never as their own. */
  phoneNumber: UserRecordPhoneNumber;
  avatar: UserRecordAvatar;
  avatarInfo?: UserRecordAvatarInfo;
  roleId: UserRecordRoleId;
  /** The role, as its `id` and `roleName`. */
  role?: UserRecordRole;
  profileId: UserRecordProfileId;
  profile?: UserRecordProfile;
  clientId: UserRecordClientId;
  company?: UserRecordCompany;
  /** @maxItems 1000 */
  softwareIds: UserRecordSoftwareIds;
  softwares?: UserRecordSoftwaresItem[];
  therapistId: UserRecordTherapistId;
  therapist?: UserRecordTherapist;
  /**
   * That of the password, so an update leaves it as it is.
   * @minimum 50
   * @maximum 5000
   */
  iterationCount: number;
  active: boolean;
  isBlocked: boolean;
  status?: UserRecordStatus;
  hasPassword?: UserRecordHasPassword;
  twoFactor?: UserRecordTwoFactor;
  language: UserRecordLanguage;
  encryption: UserRecordEncryption;
  /** @maxLength 4000 */
  publicKey: UserRecordPublicKey;
  /** Whether the account is linked to the identity provider, or an administrator has approved a link. */
  staffSignIn?: UserRecordStaffSignIn;
}

export type ClientRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type ClientRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type ClientRecordCreatorAnyOfLastName = string | null;

export type ClientRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: ClientRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: ClientRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type ClientRecordCreator = ClientRecordCreatorAnyOf | null;

/**
 * @maxLength 500
 */
export type ClientRecordDescription = string | null;

/**
 * @maxItems 1000
 */
export type ClientRecordSoftwareIds = number[] | null;

/**
 * @maxLength 40
 */
export type ClientRecordSoftwaresItemName = string | null;

export type ClientRecordSoftwaresItem = {
  id: number;
  /** @maxLength 40 */
  name?: ClientRecordSoftwaresItemName;
  deleted?: boolean;
};

/**
 * @maxItems 1000
 */
export type ClientRecordSubmoduleIds = number[] | null;

export type ClientRecordSubmodulesItemSoftwareId = number | null;

/**
 * @maxLength 40
 */
export type ClientRecordSubmodulesItemName = string | null;

export type ClientRecordSubmodulesItem = {
  id: number;
  softwareId?: ClientRecordSubmodulesItemSoftwareId;
  /** @maxLength 40 */
  name?: ClientRecordSubmodulesItemName;
  deleted?: boolean;
};

/**
 * @maxLength 255
 */
export type ClientRecordApiKey = string | null;

export type ClientRecordApiKeyExpiresAt = string | null;

export type ClientRecordPreviousKeyExpiresAt = string | null;

export interface ClientRecord {
  id: number;
  creatorId: ClientRecordCreatorId;
  creator?: ClientRecordCreator;
  createdAt: string;
  updatedAt: string;
  /** @maxLength 40 */
  name: string;
  /** @maxLength 500 */
  description: ClientRecordDescription;
  isFreeze: boolean;
  whitelistEnabled: boolean;
  /** @maxItems 1000 */
  softwareIds: ClientRecordSoftwareIds;
  softwares?: ClientRecordSoftwaresItem[];
  /** @maxItems 1000 */
  submoduleIds: ClientRecordSubmoduleIds;
  submodules?: ClientRecordSubmodulesItem[];
  /** @maxLength 255 */
  apiKey?: ClientRecordApiKey;
  /**
   * @minimum 0
   * @maximum 3650
   */
  apiKeyValidity: number;
  apiKeyExpiresAt: ClientRecordApiKeyExpiresAt;
  previousKeyExpiresAt: ClientRecordPreviousKeyExpiresAt;
}

export interface ClientAssignment {
  clientId: number;
  /** @maxItems 1000 */
  softwares: number[];
  /** @maxItems 1000 */
  submodules: number[];
}

export interface AuditResult {
  intact: boolean;
  /** How many events were found whole. */
  checked: number;
  /** How many of the oldest events retention has removed. */
  pruned?: number;
  /** How many of the given checkpoints are of this trail's kept events. */
  checkpoints: number;
  fault?: AuditFault;
}

export type AuditFaultKind = typeof AuditFaultKind[keyof typeof AuditFaultKind];

export const AuditFaultKind = {
  altered: 'altered',
  removed: 'removed',
  inserted: 'inserted',
  replaced: 'replaced',
} as const;

export interface AuditFault {
  eventId: number;
  kind: AuditFaultKind;
}

export type SecondFactorsActiveAuth = {
  otp: boolean;
  sms: boolean;
  u2f: boolean;
};

export type SecondFactorsDefaultAuthMethod = number | null;

/**
 * The verified number that codes go to.
 */
export type SecondFactorsPhoneNumber = string | null;

export interface SecondFactors {
  activeAuth: SecondFactorsActiveAuth;
  defaultAuthMethod: SecondFactorsDefaultAuthMethod;
  /** The verified number that codes go to. */
  phoneNumber: SecondFactorsPhoneNumber;
  devices: SecurityKey[];
  recoveryCodesLeft: number;
  /** The account may not be without a second factor. */
  required: boolean;
  /** Only in the answer that made them. */
  recoveryCodes?: string[];
}

export type SecurityKeyLastUsedAt = string | null;

export interface SecurityKey {
  id: number;
  devicename: string;
  createdAt: string;
  lastUsedAt: SecurityKeyLastUsedAt;
}

export interface PasswordProof {
  /**
   * Derived as for sign-in.
   * @maxLength 255
   */
  password: string;
}

export type CredentialDefaultAuthMethod = number | null;

export interface Credential {
  token: string;
  userData?: UserData;
  challenged: boolean;
  defaultAuthMethod?: CredentialDefaultAuthMethod;
}

export type UserDataLanguage = string | null;

export type UserDataRole = {
  id: number;
  roleName: string;
};

/**
 * A therapist's is paid or unpaid.
 */
export type UserDataBillingStatus = string | null;

export type UserDataClientId = number | null;

export interface UserData {
  id: number;
  firstName: string;
  lastName: string;
  email: string;
  /** A signed URL of the picture's thumbnail. */
  avatar?: string;
  language?: UserDataLanguage;
  /** The login has no rights until the account adds a second factor. */
  mustEnrol?: boolean;
  /** The account has no password that it may use. */
  passwordless?: boolean;
  roleId: number;
  role: UserDataRole;
  /** A therapist's is paid or unpaid. */
  billingStatus?: UserDataBillingStatus;
  clientId?: UserDataClientId;
  /** This and the next four come with a sign-in through the gateway. */
  sso?: boolean;
  redirect_uri?: string;
  access_code?: string;
  error?: string;
  errorMessage?: string;
}

export interface WebAuthnJson { [key: string]: unknown }

export type HistoryEntriesItemUser = string | null;

export type HistoryEntriesItemChangesItemBefore = { [key: string]: unknown };

export type HistoryEntriesItemChangesItemAfter = { [key: string]: unknown };

/**
 * Each side is the field's part of a record. A sensitive field has neither.
 */
export type HistoryEntriesItemChangesItem = {
  field: string;
  before?: HistoryEntriesItemChangesItemBefore;
  after?: HistoryEntriesItemChangesItemAfter;
};

export type HistoryEntriesItem = {
  id: number;
  at: string;
  user: HistoryEntriesItemUser;
  action: string;
  changes: HistoryEntriesItemChangesItem[];
};

export interface History {
  /** The record's own. */
  updatedAt: string;
  next?: number;
  entries: HistoryEntriesItem[];
}

export type EntryCommentUserDetailItem = {
  id: number;
  firstName: string;
  lastName: string;
};

export interface EntryComment {
  id: number;
  journalEntryId: number;
  userId: number;
  /** The author, as a list of one. */
  userDetail: EntryCommentUserDetailItem[];
  comment: string;
  createdAt: string;
  updatedAt: string;
}

export type SharedLinkNotes = string | null;

export type SharedLinkOpenedAt = string | null;

export type SharedLinkState = typeof SharedLinkState[keyof typeof SharedLinkState];

export const SharedLinkState = {
  waiting: 'waiting',
  opened: 'opened',
  expired: 'expired',
  revoked: 'revoked',
} as const;

export interface SharedLink {
  id: number;
  link: string;
  notes?: SharedLinkNotes;
  expiryTime: string;
  isOpened: boolean;
  openedAt?: SharedLinkOpenedAt;
  state: SharedLinkState;
  createdAt: string;
}

export type SharedEntryImgurl = string | null;

export type SharedEntryEmotionHeight = number | null;

export type SharedEntryFeel = string | null;

export type SharedEntryBodysensation = string | null;

export type SharedEntryExperience = string | null;

export type SharedEntryPerception = string | null;

export type SharedEntryWithWhomOrWhatSituation = string | null;

export type SharedEntryWhatDoNow = string | null;

/**
 * What the shared page shows, and no more. A list is JSON array text, or two double quotes if empty.
 */
export interface SharedEntry {
  emotion: string;
  imgurl?: SharedEntryImgurl;
  emotionHeight?: SharedEntryEmotionHeight;
  feel?: SharedEntryFeel;
  bodysensation?: SharedEntryBodysensation;
  experience?: SharedEntryExperience;
  perception?: SharedEntryPerception;
  withWhomOrWhatSituation?: SharedEntryWithWhomOrWhatSituation;
  whatDoNow?: SharedEntryWhatDoNow;
  createdAt?: string;
}

/**
 * @maxLength 255
 */
export type SeatRequestHost = string | null;

export interface SeatRequest {
  licenseId: number;
  /** @maxLength 255 */
  machineId: string;
  /** @maxLength 255 */
  host?: SeatRequestHost;
}

export type SeatHost = string | null;

export type SeatActivationDate = string | null;

export type SeatAttributes = { [key: string]: unknown };

export interface Seat {
  id: number;
  licenseId: number;
  serial: string;
  machineId: string;
  host?: SeatHost;
  status: string;
  activationDate?: SeatActivationDate;
  expiryDate: string;
  instanceLimit: number;
  seatsUsed: number;
  attributes: SeatAttributes;
}

export type LicenseRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type LicenseRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type LicenseRecordCreatorAnyOfLastName = string | null;

export type LicenseRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: LicenseRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: LicenseRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type LicenseRecordCreator = LicenseRecordCreatorAnyOf | null;

/**
 * @maxLength 40
 */
export type LicenseRecordForClientAnyOfName = string | null;

export type LicenseRecordForClientAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: LicenseRecordForClientAnyOfName;
  deleted?: boolean;
};

export type LicenseRecordForClient = LicenseRecordForClientAnyOf | null;

/**
 * @maxLength 40
 */
export type LicenseRecordForSoftwareAnyOfName = string | null;

/**
 * @maxLength 40
 */
export type LicenseRecordForSoftwareAnyOfCode = string | null;

export type LicenseRecordForSoftwareAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: LicenseRecordForSoftwareAnyOfName;
  /** @maxLength 40 */
  code?: LicenseRecordForSoftwareAnyOfCode;
  deleted?: boolean;
};

export type LicenseRecordForSoftware = LicenseRecordForSoftwareAnyOf | null;

export type LicenseRecordTemplateId = number | null;

/**
 * Another name of templateId.
 */
export type LicenseRecordLicenseTemplateId = number | null;

/**
 * @maxLength 40
 */
export type LicenseRecordTemplateAnyOfName = string | null;

export type LicenseRecordTemplateAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: LicenseRecordTemplateAnyOfName;
  deleted?: boolean;
};

export type LicenseRecordTemplate = LicenseRecordTemplateAnyOf | null;

export type LicenseRecordAttributesAnyOf = { [key: string]: unknown };

export type LicenseRecordAttributes = LicenseRecordAttributesAnyOf | null;

/**
 * Those of the attributes that came from the template.
 */
export type LicenseRecordInheritedAttributesAnyOf = { [key: string]: unknown };

/**
 * Those of the attributes that came from the template.
 */
export type LicenseRecordInheritedAttributes = LicenseRecordInheritedAttributesAnyOf | null;

export type LicenseRecordSeatsUsed = number | null;

export type LicenseRecordActivationStatus = 'inactive' | 'active' | 'expired' | null;

/**
 * The newest 100. The instance list has them all.
 * @maxItems 1000
 */
export type LicenseRecordLicenseInstanceIds = number[] | null;

/**
 * @maxLength 255
 */
export type LicenseRecordLicenseInstanceItemMachineId = string | null;

/**
 * @maxLength 255
 */
export type LicenseRecordLicenseInstanceItemHost = string | null;

export type LicenseRecordLicenseInstanceItemStatus = 'active' | 'released' | 'revoked' | null;

/**
 * @maxLength 255
 */
export type LicenseRecordLicenseInstanceItemIpaddress = string | null;

export type LicenseRecordLicenseInstanceItemActivationDate = string | null;

export type LicenseRecordLicenseInstanceItem = {
  id: number;
  /** @maxLength 255 */
  machineId?: LicenseRecordLicenseInstanceItemMachineId;
  /** @maxLength 255 */
  host?: LicenseRecordLicenseInstanceItemHost;
  status?: LicenseRecordLicenseInstanceItemStatus;
  /** @maxLength 255 */
  ipaddress?: LicenseRecordLicenseInstanceItemIpaddress;
  activationDate?: LicenseRecordLicenseInstanceItemActivationDate;
  deleted?: boolean;
};

export interface LicenseRecord {
  id: number;
  creatorId: LicenseRecordCreatorId;
  creator?: LicenseRecordCreator;
  createdAt: string;
  updatedAt: string;
  /** @maxLength 255 */
  serial: string;
  clientId: number;
  forClient?: LicenseRecordForClient;
  softwareId: number;
  forSoftware?: LicenseRecordForSoftware;
  /**
   */
  instanceLimit: number;
  /**
   * Another name of instanceLimit.
   */
  licenseLimit?: number;
  expiryDate: string;
  templateId: LicenseRecordTemplateId;
  /** Another name of templateId. */
  licenseTemplateId?: LicenseRecordLicenseTemplateId;
  template?: LicenseRecordTemplate;
  attributes: LicenseRecordAttributes;
  /** Those of the attributes that came from the template. */
  inheritedAttributes: LicenseRecordInheritedAttributes;
  seatsUsed?: LicenseRecordSeatsUsed;
  activationStatus?: LicenseRecordActivationStatus;
  /**
   * The newest 100. The instance list has them all.
   * @maxItems 1000
   */
  licenseInstanceIds?: LicenseRecordLicenseInstanceIds;
  licenseInstance?: LicenseRecordLicenseInstanceItem[];
}

/**
 * @maxLength 255
 */
export type LinkToken = string;

export type UndeliveredMessageChannel = typeof UndeliveredMessageChannel[keyof typeof UndeliveredMessageChannel];

export const UndeliveredMessageChannel = {
  mail: 'mail',
  sms: 'sms',
} as const;

export type UndeliveredMessageCreatedAt = string | null;

/**
 * Until when it is tried.
 */
export type UndeliveredMessageExpiresAt = string | null;

export type UndeliveredMessageGivenUpAt = string | null;

export interface UndeliveredMessage {
  id: number;
  channel: UndeliveredMessageChannel;
  to: string;
  subject?: string;
  attempts: number;
  /** The codes of the last failure. */
  cause: string;
  createdAt?: UndeliveredMessageCreatedAt;
  /** Until when it is tried. */
  expiresAt?: UndeliveredMessageExpiresAt;
  givenUpAt?: UndeliveredMessageGivenUpAt;
}

/**
 * Whom it comes from or is about; the operating group if nobody.
 */
export type UserNotificationUserData = {
  firstName: string;
  lastName: string;
  /** Empty for one who may not read that account. */
  email: string;
};

export type UserNotificationSubject = string | null;

export type UserNotificationLink = string | null;

export interface UserNotification {
  id: number;
  message: string;
  /** Whom it comes from or is about; the operating group if nobody. */
  userData: UserNotificationUserData;
  kind: string;
  subject?: UserNotificationSubject;
  link?: UserNotificationLink;
  isRead: boolean;
  createdAt: string;
}

/**
 * @pattern ^[0-9a-f]{128}$
 */
export type DerivedPassword = string;

export interface ListPreference {
  columns?: ColumnNames;
  tiles?: boolean;
  /** @maxItems 50 */
  views?: SavedView[];
}

/**
 * @maxItems 200
 */
export type ColumnNames = string[];

export interface SavedView {
  /**
   * @minLength 1
   * @maxLength 40
   */
  name: string;
  /**
   * The query string of the list's address.
   * @maxLength 4000
   */
  query: string;
}

export type PreferenceChangeColumn = {
  /** @maxLength 40 */
  name: string;
  shown: boolean;
  /**
   * The column to stand before. Without it, the last.
   * @maxLength 40
   */
  before?: string;
};

export interface PreferenceChange {
  column?: PreferenceChangeColumn;
  resetColumns?: boolean;
  tiles?: boolean;
  saveView?: SavedView;
  /**
   * Its name.
   * @maxLength 40
   */
  deleteView?: string;
}

/**
 * CSV unless given. An export also takes the search, filters and order of its list.
 */
export type ExportFormat = typeof ExportFormat[keyof typeof ExportFormat];

export const ExportFormat = {
  csv: 'csv',
  xlsx: 'xlsx',
} as const;

/**
 * The language of headings and options. Without it, they are named as in the API.
 */
export type ExportLabels = typeof ExportLabels[keyof typeof ExportLabels];

export const ExportLabels = {
  en: 'en',
  ru: 'ru',
} as const;

export type ReportRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type ReportRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type ReportRecordCreatorAnyOfLastName = string | null;

export type ReportRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: ReportRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: ReportRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type ReportRecordCreator = ReportRecordCreatorAnyOf | null;

/**
 * @maxLength 255
 */
export type ReportRecordUserAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type ReportRecordUserAnyOfLastName = string | null;

export type ReportRecordUserAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: ReportRecordUserAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: ReportRecordUserAnyOfLastName;
  deleted?: boolean;
};

export type ReportRecordUser = ReportRecordUserAnyOf | null;

export type ReportRecordState = typeof ReportRecordState[keyof typeof ReportRecordState];

export const ReportRecordState = {
  Initiated: 'Initiated',
  InProgress: 'InProgress',
  Completed: 'Completed',
  Cancelled: 'Cancelled',
  Failed: 'Failed',
} as const;

export type ReportRecordFormat = typeof ReportRecordFormat[keyof typeof ReportRecordFormat];

export const ReportRecordFormat = {
  csv: 'csv',
  xlsx: 'xlsx',
} as const;

export type ReportRecordRowCount = number | null;

export type ReportRecordFile = string | null;

export type ReportRecordFileInfoAnyOf = {
  name: string;
  type: string;
  size: number;
  sha256: string;
  thumbnail?: string;
};

export type ReportRecordFileInfo = ReportRecordFileInfoAnyOf | null;

/**
 * A file of ML scans that is made in the background, for the person who asked for it.
 */
export interface ReportRecord {
  id: number;
  creatorId: ReportRecordCreatorId;
  creator?: ReportRecordCreator;
  createdAt: string;
  updatedAt: string;
  userId: number;
  user?: ReportRecordUser;
  state: ReportRecordState;
  format: ReportRecordFormat;
  rowCount: ReportRecordRowCount;
  file: ReportRecordFile;
  fileInfo?: ReportRecordFileInfo;
}

export type RetentionLabel = {
  en: string;
  ru: string;
};

/**
 * Null keeps everything.
 */
export type RetentionDays = number | null;

export interface Retention {
  /** The name of an entity, or of other data. */
  kind: string;
  label: RetentionLabel;
  /** Null keeps everything. */
  days: RetentionDays;
  minDays: number;
  isPersonal: boolean;
}

/**
 * Null where there are too many rows to follow.
 */
export type RetentionPreviewAlongItemCount = number | null;

export type RetentionPreviewAlongItem = {
  entity: string;
  /** Null where there are too many rows to follow. */
  count: RetentionPreviewAlongItemCount;
};

export interface RetentionPreview {
  before: string;
  /** How many are older. One that a rule or a reference holds back will stay. */
  count: number;
  toTrash: boolean;
  /** The rows of other entities that go with them. */
  along: RetentionPreviewAlongItem[];
}

export type ScanResultCompanyName = string | null;

export type ScanResultProductName = string | null;

export type ScanResultMalwareName = string | null;

export type ScanResultSigScanResult = number | null;

export type ScanResultMlResult = number | null;

export type ScanResultMlScore = number | null;

export type ScanResultSha256 = string | null;

export type ScanResultSha1 = string | null;

export type ScanResultMd5 = string | null;

/**
 * Each field follows the rules of the ML scan record. The hashes may be named in upper case too.
 */
export interface ScanResult {
  fileName?: string;
  companyName?: ScanResultCompanyName;
  productName?: ScanResultProductName;
  malwareName?: ScanResultMalwareName;
  sigScanResult?: ScanResultSigScanResult;
  mlResult?: ScanResultMlResult;
  mlScore?: ScanResultMlScore;
  sha256?: ScanResultSha256;
  sha1?: ScanResultSha1;
  md5?: ScanResultMd5;
}

export type MlScanRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type MlScanRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type MlScanRecordCreatorAnyOfLastName = string | null;

export type MlScanRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: MlScanRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: MlScanRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type MlScanRecordCreator = MlScanRecordCreatorAnyOf | null;

export type MlScanRecordFinalResult = 'Clean' | 'Potentially Malicious' | 'Malicious' | null;

/**
 * @maxLength 255
 */
export type MlScanRecordSignatureName = string | null;

/**
 * @maxLength 255
 */
export type MlScanRecordMlVerdict = string | null;

/**
 * @maxLength 255
 */
export type MlScanRecordCompanyName = string | null;

/**
 * @maxLength 255
 */
export type MlScanRecordProductName = string | null;

/**
 * @maxLength 255
 */
export type MlScanRecordMalwareName = string | null;

/**
 * 1 or 2 is a match.
 */
export type MlScanRecordSigScanResult = number | null;

/**
 * 1 or 2 is malicious.
 */
export type MlScanRecordMlResult = number | null;

/**
 * @minimum 0
 * @maximum 1
 */
export type MlScanRecordMlScore = number | null;

/**
 * @maxLength 255
 * @pattern ^[0-9a-fA-F]{64}$
 */
export type MlScanRecordSha256 = string | null;

/**
 * @maxLength 255
 * @pattern ^[0-9a-fA-F]{40}$
 */
export type MlScanRecordSha1 = string | null;

/**
 * @maxLength 255
 * @pattern ^[0-9a-fA-F]{32}$
 */
export type MlScanRecordMd5 = string | null;

export type MlScanRecordClientId = number | null;

/**
 * @maxLength 40
 */
export type MlScanRecordClientAnyOfName = string | null;

export type MlScanRecordClientAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: MlScanRecordClientAnyOfName;
  deleted?: boolean;
};

export type MlScanRecordClient = MlScanRecordClientAnyOf | null;

/**
 * One file, as a client's scanner judged it. The console derives the verdict and runs no model.
 */
export interface MlScanRecord {
  id: number;
  creatorId: MlScanRecordCreatorId;
  creator?: MlScanRecordCreator;
  createdAt: string;
  updatedAt: string;
  /** @maxLength 255 */
  fileName: string;
  finalResult: MlScanRecordFinalResult;
  /** @maxLength 255 */
  signatureName?: MlScanRecordSignatureName;
  /** @maxLength 255 */
  mlVerdict?: MlScanRecordMlVerdict;
  /** @maxLength 255 */
  companyName: MlScanRecordCompanyName;
  /** @maxLength 255 */
  productName: MlScanRecordProductName;
  /** @maxLength 255 */
  malwareName: MlScanRecordMalwareName;
  /** 1 or 2 is a match. */
  sigScanResult: MlScanRecordSigScanResult;
  /** 1 or 2 is malicious. */
  mlResult: MlScanRecordMlResult;
  /**
   * @minimum 0
   * @maximum 1
   */
  mlScore: MlScanRecordMlScore;
  /**
   * @maxLength 255
   * @pattern ^[0-9a-fA-F]{64}$
   */
  sha256: MlScanRecordSha256;
  /**
   * @maxLength 255
   * @pattern ^[0-9a-fA-F]{40}$
   */
  sha1: MlScanRecordSha1;
  /**
   * @maxLength 255
   * @pattern ^[0-9a-fA-F]{32}$
   */
  md5: MlScanRecordMd5;
  clientId: MlScanRecordClientId;
  client?: MlScanRecordClient;
}

export type LoginSessionBrowser = string | null;

export type LoginSessionDeviceType = string | null;

export type LoginSessionOsType = string | null;

export type LoginSessionIpaddress = string | null;

export interface LoginSession {
  id: number;
  browser: LoginSessionBrowser;
  deviceType: LoginSessionDeviceType;
  osType: LoginSessionOsType;
  ipaddress: LoginSessionIpaddress;
  createdAt: string;
  lastActive: string;
  isCurrent: boolean;
}

export interface SharedViews {
  views: SharedView[];
  /** Those that the caller may share with. Their views are listed too, and the caller may remove them. */
  profiles: ViewAudience[];
}

export interface SharedView {
  id: number;
  name: string;
  query: string;
  profileId: number;
}

export interface ViewAudience {
  /** A permission profile. */
  id: number;
  name: string;
}

export type SoftwareRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type SoftwareRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type SoftwareRecordCreatorAnyOfLastName = string | null;

export type SoftwareRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: SoftwareRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: SoftwareRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type SoftwareRecordCreator = SoftwareRecordCreatorAnyOf | null;

/**
 * @maxLength 500
 */
export type SoftwareRecordDescription = string | null;

/**
 * @maxLength 40
 */
export type SoftwareRecordCode = string | null;

/**
 * @maxLength 40
 */
export type SoftwareRecordType = string | null;

export type SoftwareRecordClientId = number | null;

/**
 * @maxLength 40
 */
export type SoftwareRecordClientAnyOfName = string | null;

export type SoftwareRecordClientAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: SoftwareRecordClientAnyOfName;
  deleted?: boolean;
};

export type SoftwareRecordClient = SoftwareRecordClientAnyOf | null;

export type SoftwareRecordExpiryDate = string | null;

/**
 * @maxLength 200
 */
export type SoftwareRecordRedirectUrl = string | null;

/**
 * @maxItems 1000
 */
export type SoftwareRecordPlatformIds = number[] | null;

/**
 * @maxLength 40
 * @pattern ^[\p{L}\p{N}]+( [\p{L}\p{N}]+)*$
 */
export type SoftwareRecordPlatformsItemName = string | null;

/**
 * @maxLength 40
 */
export type SoftwareRecordPlatformsItemArchitecture = string | null;

export type SoftwareRecordPlatformsItem = {
  id: number;
  /**
   * @maxLength 40
   * @pattern ^[\p{L}\p{N}]+( [\p{L}\p{N}]+)*$
   */
  name?: SoftwareRecordPlatformsItemName;
  /** @maxLength 40 */
  architecture?: SoftwareRecordPlatformsItemArchitecture;
  deleted?: boolean;
};

/**
 * @maxLength 4000
 */
export type SoftwareRecordPublicKey = string | null;

export type SoftwareRecordIsPublicKey = boolean | null;

/**
 * A product that is shipped and licensed, and the target of single sign-on.
 */
export interface SoftwareRecord {
  id: number;
  creatorId: SoftwareRecordCreatorId;
  creator?: SoftwareRecordCreator;
  createdAt: string;
  updatedAt: string;
  /** @maxLength 40 */
  name: string;
  /** @maxLength 500 */
  description: SoftwareRecordDescription;
  /** @maxLength 40 */
  code: SoftwareRecordCode;
  /** @maxLength 40 */
  type: SoftwareRecordType;
  /** @maxLength 255 */
  guid: string;
  clientId: SoftwareRecordClientId;
  client?: SoftwareRecordClient;
  expiryDate: SoftwareRecordExpiryDate;
  /** @maxLength 200 */
  redirectUrl: SoftwareRecordRedirectUrl;
  allowSignup: boolean;
  /** Another name of allowSignup. */
  isSignup?: boolean;
  /** @maxItems 1000 */
  platformIds: SoftwareRecordPlatformIds;
  platforms?: SoftwareRecordPlatformsItem[];
  /** @maxLength 4000 */
  publicKey: SoftwareRecordPublicKey;
  isPublicKey?: SoftwareRecordIsPublicKey;
}

export type SubmoduleRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type SubmoduleRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type SubmoduleRecordCreatorAnyOfLastName = string | null;

export type SubmoduleRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: SubmoduleRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: SubmoduleRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type SubmoduleRecordCreator = SubmoduleRecordCreatorAnyOf | null;

/**
 * @maxLength 40
 */
export type SubmoduleRecordSoftwareAnyOfName = string | null;

export type SubmoduleRecordSoftwareAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: SubmoduleRecordSoftwareAnyOfName;
  deleted?: boolean;
};

export type SubmoduleRecordSoftware = SubmoduleRecordSoftwareAnyOf | null;

export type SubmoduleRecordPlatformId = number | null;

/**
 * @maxLength 40
 * @pattern ^[\p{L}\p{N}]+( [\p{L}\p{N}]+)*$
 */
export type SubmoduleRecordPlatformAnyOfName = string | null;

/**
 * @maxLength 40
 */
export type SubmoduleRecordPlatformAnyOfArchitecture = string | null;

export type SubmoduleRecordPlatformAnyOf = {
  id: number;
  /**
   * @maxLength 40
   * @pattern ^[\p{L}\p{N}]+( [\p{L}\p{N}]+)*$
   */
  name?: SubmoduleRecordPlatformAnyOfName;
  /** @maxLength 40 */
  architecture?: SubmoduleRecordPlatformAnyOfArchitecture;
  deleted?: boolean;
};

export type SubmoduleRecordPlatform = SubmoduleRecordPlatformAnyOf | null;

export interface SubmoduleRecord {
  id: number;
  creatorId: SubmoduleRecordCreatorId;
  creator?: SubmoduleRecordCreator;
  createdAt: string;
  updatedAt: string;
  softwareId: number;
  software?: SubmoduleRecordSoftware;
  /** @maxLength 40 */
  name: string;
  /** @maxLength 500 */
  description: string;
  platformId: SubmoduleRecordPlatformId;
  platform?: SubmoduleRecordPlatform;
}

export type SoftwareTotalsRowsItem = {
  id: number;
  name: string;
  total: number;
};

export interface SoftwareTotals {
  count: number;
  rows: SoftwareTotalsRowsItem[];
}

export interface PlatformAddress {
  /** @maxLength 2000 */
  redirect_uri: string;
  /** @maxLength 255 */
  portal?: string;
  /** @pattern ^[\w-]{43}$ */
  code_challenge?: string;
}

export type PlatformUserRole = {
  id: number;
  roleName: string;
};

export interface PlatformUser {
  id: number;
  firstName: string;
  lastName: string;
  email: string;
  role: PlatformUserRole;
}

export type KeySetKeysItem = { [key: string]: unknown };

export interface KeySet {
  keys: KeySetKeysItem[];
}

export interface StaffAttempt {
  /** Where to send the browser. */
  url: string;
  /** Sealed. The browser keeps it for the way back. */
  attempt: string;
}

export type ServiceTokenRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type ServiceTokenRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type ServiceTokenRecordCreatorAnyOfLastName = string | null;

export type ServiceTokenRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: ServiceTokenRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: ServiceTokenRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type ServiceTokenRecordCreator = ServiceTokenRecordCreatorAnyOf | null;

/**
 * @maxLength 40
 */
export type ServiceTokenRecordProfileAnyOfName = string | null;

export type ServiceTokenRecordProfileAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: ServiceTokenRecordProfileAnyOfName;
  deleted?: boolean;
};

export type ServiceTokenRecordProfile = ServiceTokenRecordProfileAnyOf | null;

export type ServiceTokenRecordMakerId = number | null;

/**
 * @maxLength 255
 */
export type ServiceTokenRecordMakerAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type ServiceTokenRecordMakerAnyOfLastName = string | null;

export type ServiceTokenRecordMakerAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: ServiceTokenRecordMakerAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: ServiceTokenRecordMakerAnyOfLastName;
  deleted?: boolean;
};

export type ServiceTokenRecordMaker = ServiceTokenRecordMakerAnyOf | null;

export type ServiceTokenRecordLastUsedAt = string | null;

/**
 * A token is suspended while its maker is not active, or may no longer make tokens.
 */
export type ServiceTokenRecordStatus = 'active' | 'suspended' | 'expired' | 'revoked' | null;

/**
 * Only in the answer to the create.
 * @maxLength 255
 */
export type ServiceTokenRecordToken = string | null;

/**
 * A bearer token for a script. It holds what both its profile and its maker hold.
 */
export interface ServiceTokenRecord {
  id: number;
  creatorId: ServiceTokenRecordCreatorId;
  creator?: ServiceTokenRecordCreator;
  createdAt: string;
  updatedAt: string;
  /** @maxLength 40 */
  name: string;
  profileId: number;
  profile?: ServiceTokenRecordProfile;
  /** The last day on which it works, in UTC. */
  expiryDate: string;
  makerId: ServiceTokenRecordMakerId;
  maker?: ServiceTokenRecordMaker;
  revoked: boolean;
  lastUsedAt: ServiceTokenRecordLastUsedAt;
  /** A token is suspended while its maker is not active, or may no longer make tokens. */
  status?: ServiceTokenRecordStatus;
  /**
   * Only in the answer to the create.
   * @maxLength 255
   */
  token?: ServiceTokenRecordToken;
}

export type TrashListRowsItemDeletedBy = string | null;

export type TrashListRowsItem = {
  id: number;
  title: string;
  /** The record whose nested list it stood in. */
  owner?: string;
  deletedAt: string;
  deletedBy: TrashListRowsItemDeletedBy;
  keptUntil: string;
};

export interface TrashList {
  count: number;
  rows: TrashListRowsItem[];
}

export interface Usage {
  entity: string;
  /** The reference. As a filter of that entity's list, it finds the rows. */
  field: string;
  count: number;
}

export type InstallationRecordCreatorId = number | null;

/**
 * @maxLength 255
 */
export type InstallationRecordCreatorAnyOfFirstName = string | null;

/**
 * @maxLength 255
 */
export type InstallationRecordCreatorAnyOfLastName = string | null;

export type InstallationRecordCreatorAnyOf = {
  id: number;
  /** @maxLength 255 */
  firstName?: InstallationRecordCreatorAnyOfFirstName;
  /** @maxLength 255 */
  lastName?: InstallationRecordCreatorAnyOfLastName;
  deleted?: boolean;
};

export type InstallationRecordCreator = InstallationRecordCreatorAnyOf | null;

/**
 * @maxLength 40
 */
export type InstallationRecordClientAnyOfName = string | null;

export type InstallationRecordClientAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: InstallationRecordClientAnyOfName;
  deleted?: boolean;
};

export type InstallationRecordClient = InstallationRecordClientAnyOf | null;

/**
 * @maxLength 40
 */
export type InstallationRecordSoftwareAnyOfName = string | null;

export type InstallationRecordSoftwareAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: InstallationRecordSoftwareAnyOfName;
  deleted?: boolean;
};

export type InstallationRecordSoftware = InstallationRecordSoftwareAnyOf | null;

export type InstallationRecordSubmoduleId = number | null;

/**
 * @maxLength 40
 */
export type InstallationRecordSubmoduleAnyOfName = string | null;

export type InstallationRecordSubmoduleAnyOf = {
  id: number;
  /** @maxLength 40 */
  name?: InstallationRecordSubmoduleAnyOfName;
  deleted?: boolean;
};

export type InstallationRecordSubmodule = InstallationRecordSubmoduleAnyOf | null;

export type InstallationRecordVersionId = number | null;

/**
 * @maxLength 40
 * @pattern ^\d{1,9}(\.\d{1,9}){0,3}$
 */
export type InstallationRecordVersionAnyOfVersionNumber = string | null;

export type InstallationRecordVersionAnyOf = {
  id: number;
  /**
   * @maxLength 40
   * @pattern ^\d{1,9}(\.\d{1,9}){0,3}$
   */
  versionNumber?: InstallationRecordVersionAnyOfVersionNumber;
  deleted?: boolean;
};

export type InstallationRecordVersion = InstallationRecordVersionAnyOf | null;

export type InstallationRecordSubmoduleVersionId = number | null;

/**
 * @maxLength 40
 * @pattern ^\d{1,9}(\.\d{1,9}){0,3}$
 */
export type InstallationRecordSubmoduleVersionAnyOfVersionNumber = string | null;

export type InstallationRecordSubmoduleVersionAnyOf = {
  id: number;
  /**
   * @maxLength 40
   * @pattern ^\d{1,9}(\.\d{1,9}){0,3}$
   */
  versionNumber?: InstallationRecordSubmoduleVersionAnyOfVersionNumber;
  deleted?: boolean;
};

export type InstallationRecordSubmoduleVersion = InstallationRecordSubmoduleVersionAnyOf | null;

/**
 * @maxLength 255
 */
export type InstallationRecordHost = string | null;

/**
 * @maxLength 255
 */
export type InstallationRecordMachineId = string | null;

/**
 * What a client's machine has reported as installed.
 */
export interface InstallationRecord {
  id: number;
  creatorId: InstallationRecordCreatorId;
  creator?: InstallationRecordCreator;
  createdAt: string;
  updatedAt: string;
  clientId: number;
  client?: InstallationRecordClient;
  softwareId: number;
  software?: InstallationRecordSoftware;
  submoduleId: InstallationRecordSubmoduleId;
  submodule?: InstallationRecordSubmodule;
  versionId: InstallationRecordVersionId;
  version?: InstallationRecordVersion;
  submoduleVersionId: InstallationRecordSubmoduleVersionId;
  submoduleVersion?: InstallationRecordSubmoduleVersion;
  /** @maxLength 40 */
  versionNumber: string;
  /** @maxLength 255 */
  host: InstallationRecordHost;
  /** @maxLength 255 */
  machineId: InstallationRecordMachineId;
}

/**
 * 400 invalid, 401 no or bad token, 403 not permitted, 404 absent, 409 conflict, 413 too large, 429 too many.
 */
export type FailureResponse = Failure;

export type AccessToPersonParams = {
from?: string;
to?: string;
/**
 * @minimum 1
 * @maximum 1000000
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
};

export type AccessToPerson200Response = {
  rows: DataAccess[];
  count: number;
};

export type AccessToPerson200 = {
  status: number;
  message?: string;
  response: AccessToPerson200Response;
};

export type ExportAccessToPersonParams = {
from?: string;
to?: string;
labels?: ExportAccessToPersonLabels;
};

export type ExportAccessToPersonLabels = typeof ExportAccessToPersonLabels[keyof typeof ExportAccessToPersonLabels];

export const ExportAccessToPersonLabels = {
  en: 'en',
  ru: 'ru',
} as const;

export type EventSubjectsParams = {
/**
 * @maxLength 255
 */
q?: string;
id?: number;
};

export type EventSubjects200ResponseItem = {
  id: number;
  name: string;
};

export type EventSubjects200 = {
  status: number;
  message?: string;
  response: EventSubjects200ResponseItem[];
};

export type NeedsAttention200 = {
  status: number;
  message?: string;
  response: AttentionItem[];
};

export type BackupStatus200 = {
  status: number;
  message?: string;
  response: BackupStatus;
};

export type BackUpNow200 = {
  status: number;
  message?: string;
};

export type OwnBilling200 = {
  status: number;
  message?: string;
  response: OwnBilling;
};

export type ChoosePlanBody = {
  planId: number;
};

export type ChoosePlan200 = {
  status: number;
  message?: string;
  response: OwnBilling;
};

export type CancelPlan200 = {
  status: number;
  message?: string;
  response: OwnBilling;
};

export type VoidInvoiceBody = {
  /** @maxLength 255 */
  reason: string;
};

export type VoidInvoice200 = {
  status: number;
  message?: string;
  response: InvoiceRecord;
};

export type StartBulkActionBodyAction = typeof StartBulkActionBodyAction[keyof typeof StartBulkActionBodyAction];

export const StartBulkActionBodyAction = {
  update: 'update',
  delete: 'delete',
} as const;

/**
 * The list's filters and search.
 */
export type StartBulkActionBodyParameters = { [key: string]: unknown };

/**
 * What an update gives each record.
 */
export type StartBulkActionBodyValues = { [key: string]: unknown };

export type StartBulkActionBody = {
  action: StartBulkActionBodyAction;
  /** The list's filters and search. */
  parameters: StartBulkActionBodyParameters;
  /**
   * How many the caller expects. Any other number is a 409.
   * @minimum 1
   */
  count: number;
  /** What an update gives each record. */
  values?: StartBulkActionBodyValues;
};

export type StartBulkAction200 = {
  status: number;
  message?: string;
  response: Task;
};

/**
 * The list's filters and search.
 */
export type BulkDeletionEffectsBodyParameters = { [key: string]: unknown };

export type BulkDeletionEffectsBody = {
  /** The list's filters and search. */
  parameters: BulkDeletionEffectsBodyParameters;
};

export type BulkDeletionEffects200 = {
  status: number;
  message?: string;
  response: DeletionEffect[];
};

export type OwnChatsParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
};

export type OwnChats200Response = {
  rows: Chat[];
  count: number;
};

export type OwnChats200 = {
  status: number;
  message?: string;
  response: OwnChats200Response;
};

/**
 * @maxLength 40
 */
export type StartChatBodyTitle = string | null;

export type StartChatBody = {
  /**
   * @minItems 1
   * @maxItems 50
   */
  memberIds: number[];
  /** @maxLength 40 */
  title?: StartChatBodyTitle;
};

export type StartChat200 = {
  status: number;
  message?: string;
  response: Chat;
};

export type ChatContactsParams = {
/**
 * @maxLength 255
 */
q?: string;
};

export type ChatContacts200 = {
  status: number;
  message?: string;
  response: ChatPerson[];
};

export type UnreadChatMessages200Response = {
  people: number;
  groups: number;
};

export type UnreadChatMessages200 = {
  status: number;
  message?: string;
  response: UnreadChatMessages200Response;
};

export type OwnChat200 = {
  status: number;
  message?: string;
  response: Chat;
};

export type ChatMessagesParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
before?: number;
};

export type ChatMessages200Response = {
  rows: ChatMessage[];
  count: number;
};

export type ChatMessages200 = {
  status: number;
  message?: string;
  response: ChatMessages200Response;
};

export type SendChatMessageBody = {
  /** @maxLength 500 */
  message: string;
  /**
   * @minLength 1
   * @maxLength 64
   */
  clientKey?: string;
};

export type SendChatMessage200 = {
  status: number;
  message?: string;
  response: ChatMessage;
};

export type MarkChatReadBody = {
  messageId: number;
};

export type MarkChatRead200 = {
  status: number;
  message?: string;
};

export type AddChatMembersBody = {
  /**
   * @minItems 1
   * @maxItems 50
   */
  memberIds: number[];
};

export type AddChatMembers200 = {
  status: number;
  message?: string;
};

export type LeaveChat200 = {
  status: number;
  message?: string;
};

export type CreateClientUserBodyOne = {
  clientId: number;
  userId?: number;
  firstName?: string;
  lastName?: string;
  email?: string;
  /** A file or the URL of another account's picture. */
  avatar?: Blob;
};

export type CreateClientUserBodyTwo = {
  clientId: number;
  userId?: number;
  firstName?: string;
  lastName?: string;
  email?: string;
  /** A file or the URL of another account's picture. */
  avatar?: Blob;
};

export type CreateClientUser200 = {
  status: number;
  message?: string;
  response: UserRecord;
};

export type RegenerateApiKey200 = {
  status: number;
  message?: string;
  response: ClientRecord;
};

export type RestorePreviousApiKey200 = {
  status: number;
  message?: string;
  response: ClientRecord;
};

export type SetApiKeyValidityBody = {
  /**
   * @minimum 0
   * @maximum 3650
   */
  days: number;
};

export type SetApiKeyValidity200 = {
  status: number;
  message?: string;
  response: ClientRecord;
};

export type SetClientFrozenBody = {
  isFreeze: boolean;
};

export type SetClientFrozen200 = {
  status: number;
  message?: string;
  response: ClientRecord;
};

export type SetWhitelistSettingBody = {
  whitelistEnabled?: boolean;
};

export type SetWhitelistSetting200 = {
  status: number;
  message?: string;
  response: ClientRecord;
};

export type AssignToClientBody = {
  clientId: number;
  /** @maxItems 1000 */
  softwares?: number[];
  /** @maxItems 1000 */
  submodules?: number[];
  /** As it was read. The call is refused if that has changed. */
  updatedAt?: string;
};

export type AssignToClient200 = {
  status: number;
  message?: string;
  response: ClientAssignment;
};

export type ReadAssignment200 = {
  status: number;
  message?: string;
  response: ClientAssignment;
};

export type DeletionEffectsParams = {
/**
 * Up to 1,000, between commas.
 * @pattern ^\d{1,15}(,\d{1,15}){0,999}$
 */
ids: string;
};

export type DeletionEffects200 = {
  status: number;
  message?: string;
  response: DeletionEffect[];
};

export type EncryptionKey200Response = {
  publicKey: string;
};

export type EncryptionKey200 = {
  status: number;
  message?: string;
  response: EncryptionKey200Response;
};

export type RegisterEncryptionKeyBody = {
  /** @maxLength 1000 */
  key: string;
};

export type RegisterEncryptionKey200Response = {
  projectId: string;
  expiresIn: number;
};

export type RegisterEncryptionKey200 = {
  status: number;
  message?: string;
  response: RegisterEncryptionKey200Response;
};

export type EventActivityParams = {
/**
 * Minutes ahead of UTC, where days begin.
 * @minimum -840
 * @maximum 840
 */
utcOffset?: number;
};

export type EventActivity200ResponsePeriodsItem = {
  start: string;
  count: number;
};

export type EventActivity200Response = {
  /** The length of a period. */
  hours: number;
  periods: EventActivity200ResponsePeriodsItem[];
};

export type EventActivity200 = {
  status: number;
  message?: string;
  response: EventActivity200Response;
};

export type EventChoicesParams = {
field: EventChoicesField;
/**
 * @maxLength 255
 */
q?: string;
};

export type EventChoicesField = typeof EventChoicesField[keyof typeof EventChoicesField];

export const EventChoicesField = {
  user: 'user',
  action: 'action',
  category: 'category',
  performedOn: 'performedOn',
} as const;

export type EventChoices200 = {
  status: number;
  message?: string;
  response: string[];
};

export type EventNames200ResponseItem = {
  entity: string;
  id: number;
  name: string;
};

export type EventNames200 = {
  status: number;
  message?: string;
  response: EventNames200ResponseItem[];
};

export type VerifyEventsBody = {
  /** Any text with checkpoints in it, such as a downloaded one. */
  checkpoints?: string;
};

export type VerifyEvents200 = {
  status: number;
  message?: string;
  response: AuditResult;
};

export type EventCheckpoint200Response = {
  eventId: number;
  checkpoint: string;
};

export type EventCheckpoint200 = {
  status: number;
  message?: string;
  response: EventCheckpoint200Response;
};

export type ReadFactors200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type ChooseDefaultMethodBodyDefaultAuthMethod = typeof ChooseDefaultMethodBodyDefaultAuthMethod[keyof typeof ChooseDefaultMethodBodyDefaultAuthMethod];

export const ChooseDefaultMethodBodyDefaultAuthMethod = {
  NUMBER_1: 1,
  NUMBER_2: 2,
  NUMBER_3: 3,
} as const;

export type ChooseDefaultMethodBody = {
  defaultAuthMethod: ChooseDefaultMethodBodyDefaultAuthMethod;
};

export type ChooseDefaultMethod200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type ConfirmPassword200 = {
  status: number;
  message?: string;
};

export type RegenerateCodes200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type StartOtp200Response = {
  otpauthUrl: string;
};

export type StartOtp200 = {
  status: number;
  message?: string;
  response: StartOtp200Response;
};

export type ActivateOtpBody = {
  /** @maxLength 255 */
  otp: string;
};

export type ActivateOtp200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type DeactivateOtp200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type SignInWithCodeParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type SignInWithCodeBody = {
  /** @maxLength 30000 */
  challengeToken: string;
  /** @maxLength 255 */
  otp?: string;
  /** @maxLength 255 */
  recovery?: string;
};

export type SignInWithCode200 = {
  status: number;
  message?: string;
  response: Credential;
};

export type StartSmsBody = {
  /** @maxLength 255 */
  password: string;
  /** @maxLength 255 */
  phoneNumber?: string;
};

export type StartSms200 = {
  status: number;
  message?: string;
};

export type VerifyPhoneBody = {
  /** @maxLength 255 */
  smsOtp?: string;
  /**
   * Another name for smsOtp.
   * @maxLength 255
   */
  otp?: string;
};

export type VerifyPhone200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type ActivateSms200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type DeactivateSms200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type SendSignInSmsParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type SendSignInSmsBody = {
  /** @maxLength 30000 */
  token: string;
};

export type SendSignInSms200 = {
  status: number;
  message?: string;
};

export type SignInWithSmsParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type SignInWithSmsBody = {
  /** @maxLength 255 */
  smsOtp: string;
  /** @maxLength 30000 */
  token: string;
};

export type SignInWithSms200 = {
  status: number;
  message?: string;
  response: Credential;
};

export type ListKeysParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
};

export type ListKeys200Response = {
  rows: SecurityKey[];
  count: number;
};

export type ListKeys200 = {
  status: number;
  message?: string;
  response: ListKeys200Response;
};

export type StartKey200Response = {
  registerRequest: WebAuthnJson;
};

export type StartKey200 = {
  status: number;
  message?: string;
  response: StartKey200Response;
};

export type RegisterKeyBody = {
  /** @maxLength 255 */
  devicename: string;
  registerResponse: WebAuthnJson;
};

export type RegisterKey200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type RenameKeyBody = {
  /** @maxLength 255 */
  devicename: string;
};

export type RenameKey200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type DeleteKey200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type EnableKeys200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type DisableKeys200 = {
  status: number;
  message?: string;
  response: SecondFactors;
};

export type AskForKeyParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type AskForKeyBody = {
  deviceid: number;
  /** @maxLength 30000 */
  token: string;
};

export type AskForKey200ResponseData = {
  authRequest: WebAuthnJson;
};

export type AskForKey200Response = {
  authRequest: WebAuthnJson;
  data: AskForKey200ResponseData;
};

export type AskForKey200 = {
  status: number;
  message?: string;
  response: AskForKey200Response;
};

export type SignInWithKeyParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

/**
 * Ignored. The server keeps its own copy.
 */
export type SignInWithKeyBodyAuthRequest = { [key: string]: unknown };

export type SignInWithKeyBody = {
  /** Ignored. The server keeps its own copy. */
  authRequest?: SignInWithKeyBodyAuthRequest;
  authResponse: WebAuthnJson;
  deviceId: number;
  /** @maxLength 30000 */
  token: string;
};

export type SignInWithKey200 = {
  status: number;
  message?: string;
  response: Credential;
};

export type DownloadFileParams = {
/**
 * @maxLength 255
 */
grant: string;
thumbnail?: boolean;
};

export type RecordHistoryParams = {
/**
 * The `next` of the page before.
 */
before?: number;
};

export type RecordHistory200 = {
  status: number;
  message?: string;
  response: History;
};

export type EntryCommentsParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
};

export type EntryComments200Response = {
  rows: EntryComment[];
  count: number;
};

export type EntryComments200 = {
  status: number;
  message?: string;
  response: EntryComments200Response;
};

/**
 * Seven days from now if left out.
 */
export type ShareEntryBodyExpiryTime = string | null;

/**
 * Another name of expiryTime.
 */
export type ShareEntryBodyExpiry = string | null;

/**
 * @maxLength 500
 */
export type ShareEntryBodyNotes = string | null;

export type ShareEntryBody = {
  /** Seven days from now if left out. */
  expiryTime?: ShareEntryBodyExpiryTime;
  /** Another name of expiryTime. */
  expiry?: ShareEntryBodyExpiry;
  /** @maxLength 500 */
  notes?: ShareEntryBodyNotes;
};

export type ShareEntry200 = {
  status: number;
  message?: string;
  response: SharedLink;
};

export type EntryLinks200 = {
  status: number;
  message?: string;
  response: SharedLink[];
};

export type RevokeLink200 = {
  status: number;
  message?: string;
};

export type LinkDetailsBody = {
  /** @maxLength 10000 */
  link: string;
};

export type LinkDetails200ResponseRowsItem = {
  expiryTime: string;
  isOpened: boolean;
};

export type LinkDetails200Response = {
  count: number;
  rows: LinkDetails200ResponseRowsItem[];
};

export type LinkDetails200 = {
  status: number;
  message?: string;
  response: LinkDetails200Response;
};

export type OpenSharedEntry200 = {
  status: number;
  message?: string;
  response: SharedEntry[];
};

export type SearchRecordsParams = {
/**
 * @minLength 2
 * @maxLength 255
 */
q: string;
lang?: SearchRecordsLang;
};

export type SearchRecordsLang = typeof SearchRecordsLang[keyof typeof SearchRecordsLang];

export const SearchRecordsLang = {
  en: 'en',
  ru: 'ru',
} as const;

export type SearchRecords200ResponseItem = {
  entity: string;
  id: number;
  title: string;
  /** The name of the record that it belongs to. */
  parent?: string;
};

export type SearchRecords200 = {
  status: number;
  message?: string;
  response: SearchRecords200ResponseItem[];
};

export type ActivateLicense200 = {
  status: number;
  message?: string;
  response: Seat;
};

export type CheckLicense200 = {
  status: number;
  message?: string;
  response: Seat;
};

export type ReleaseLicense200 = {
  status: number;
  message?: string;
  response: Seat;
};

export type CopyLicense200Response = {
  fileName: string;
  content: string;
};

export type CopyLicense200 = {
  status: number;
  message?: string;
  response: CopyLicense200Response;
};

export type LicenseKeys200Response = {
  verificationKey: string;
  secret: string;
};

export type LicenseKeys200 = {
  status: number;
  message?: string;
  response: LicenseKeys200Response;
};

export type UploadLicenseBodyOne = {
  file: Blob;
};

export type UploadLicenseBodyTwo = {
  file: Blob;
};

export type UploadLicense200ResponseAllOf = {
  /** The license had been deleted. */
  restored: boolean;
  /** Nothing was kept of it, so it has the file's terms, and no template or instances. */
  fromFile?: boolean;
};

export type UploadLicense200Response = LicenseRecord & UploadLicense200ResponseAllOf;

export type UploadLicense200 = {
  status: number;
  message?: string;
  response: UploadLicense200Response;
};

export type CheckLinkParams = {
/**
 * @maxLength 255
 */
token: string;
};

export type CheckLink200ResponseType = typeof CheckLink200ResponseType[keyof typeof CheckLink200ResponseType];

export const CheckLink200ResponseType = {
  'set-request': 'set-request',
  'reset-request': 'reset-request',
  'verify-request': 'verify-request',
  invitation: 'invitation',
} as const;

export type CheckLink200Response = {
  type: CheckLink200ResponseType;
  /** Milliseconds since 1970. */
  expires: number;
  used: boolean;
  valid?: boolean;
  /** Only while the link works. */
  email?: string;
  /** To derive the password for a verification link that works. */
  iterationCount?: number;
};

export type CheckLink200 = {
  status: number;
  message?: string;
  response: CheckLink200Response;
};

export type RenewLinkParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * The link leads back to this platform.
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type RenewLinkBody = {
  token: LinkToken;
};

export type RenewLink200 = {
  status: number;
  message?: string;
};

export type ForgotPasswordParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * The link leads back to this platform.
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type ForgotPasswordBody = {
  /** @maxLength 255 */
  email: string;
};

export type ForgotPassword200 = {
  status: number;
  message?: string;
};

export type ResendVerificationEmailParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * The link leads back to this platform.
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type ResendVerificationEmailBody = {
  /** @maxLength 255 */
  email: string;
};

export type ResendVerificationEmail200 = {
  status: number;
  message?: string;
};

export type SendInvitationBodyLanguage = typeof SendInvitationBodyLanguage[keyof typeof SendInvitationBodyLanguage];

export const SendInvitationBodyLanguage = {
  en: 'en',
  ru: 'ru',
} as const;

/**
 * For administrators.
 */
export type SendInvitationBodyTherapistId = number | null;

export type SendInvitationBody = {
  /** @maxLength 255 */
  email: string;
  language?: SendInvitationBodyLanguage;
  /** For administrators. */
  therapistId?: SendInvitationBodyTherapistId;
};

export type SendInvitation200Response = {
  /** Only for an administrator. */
  link?: string;
};

export type SendInvitation200 = {
  status: number;
  message?: string;
  response: SendInvitation200Response;
};

export type UndeliveredMessagesParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
};

export type UndeliveredMessages200Response = {
  rows: UndeliveredMessage[];
  count: number;
};

export type UndeliveredMessages200 = {
  status: number;
  message?: string;
  response: UndeliveredMessages200Response;
};

export type RetryMessages200 = {
  status: number;
  message?: string;
};

export type DismissMessagesBody = {
  /**
   * @minItems 1
   * @maxItems 1000
   */
  ids: number[];
};

export type DismissMessages200 = {
  status: number;
  message?: string;
};

export type OwnNotificationsParams = {
before?: number;
};

export type OwnNotifications200 = {
  status: number;
  message?: string;
  response: UserNotification[];
};

export type UnreadNotifications200Response = {
  count: number;
};

export type UnreadNotifications200 = {
  status: number;
  message?: string;
  response: UnreadNotifications200Response;
};

export type ReadNotificationsBody = {
  /**
   * @minItems 1
   * @maxItems 100
   */
  ids?: number[];
  /** Leaves those that came after this one unread. */
  upToId?: number;
};

export type ReadNotifications200 = {
  status: number;
  message?: string;
};

export type ResetPasswordBody = {
  token: LinkToken;
  /** @maxLength 255 */
  email: string;
  password: DerivedPassword;
};

export type ResetPassword200 = {
  status: number;
  message?: string;
};

export type ChangePasswordBody = {
  /** @maxLength 255 */
  oldPassword: string;
  newPassword: DerivedPassword;
  /** @maxLength 255 */
  confirmPassword: string;
  /**
   * @minimum 50
   * @maximum 5000
   */
  iterationCount: number;
};

export type ChangePassword200 = {
  status: number;
  message?: string;
};

export type PersonalDataByLinkParams = {
/**
 * @maxLength 255
 */
token: string;
};

export type OwnPreferences200Response = {[key: string]: ListPreference};

export type OwnPreferences200 = {
  status: number;
  message?: string;
  response: OwnPreferences200Response;
};

export type SavePreference200 = {
  status: number;
  message?: string;
};

export type ChangePreference200 = {
  status: number;
  message?: string;
  response: ListPreference;
};

/**
 * The list's search, filters and order.
 */
export type RequestReportBodyParameters = { [key: string]: unknown };

export type RequestReportBody = {
  /** The list's search, filters and order. */
  parameters?: RequestReportBodyParameters;
  format?: ExportFormat;
  labels?: ExportLabels;
};

export type RequestReport200 = {
  status: number;
  message?: string;
  response: ReportRecord;
};

export type CancelReport200 = {
  status: number;
  message?: string;
};

export type DownloadReportParams = {
id: number;
};

export type RetentionPeriods200 = {
  status: number;
  message?: string;
  response: Retention[];
};

/**
 * @minimum 1
 * @maximum 36500
 */
export type SetRetentionBodyDays = number | null;

export type SetRetentionBody = {
  /**
   * @minimum 1
   * @maximum 36500
   */
  days: SetRetentionBodyDays;
};

export type SetRetention200 = {
  status: number;
  message?: string;
};

export type PreviewRetentionParams = {
/**
 * @minimum 1
 * @maximum 36500
 */
days: number;
};

export type PreviewRetention200 = {
  status: number;
  message?: string;
  response: RetentionPreview;
};

export type SubmitScan200 = {
  status: number;
  message?: string;
  response: MlScanRecord;
};

export type SubmitScansBody = {
  /**
   * @minItems 1
   * @maxItems 1000
   */
  scans: ScanResult[];
};

export type SubmitScans200Response = {
  ids: number[];
};

export type SubmitScans200 = {
  status: number;
  message?: string;
  response: SubmitScans200Response;
};

export type LoginParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
/**
 * @maxLength 128
 */
code_challenge?: string;
};

export type LoginBody = {
  /** @maxLength 255 */
  email: string;
  /** @maxLength 255 */
  password: string;
};

export type Login200 = {
  status: number;
  message?: string;
  response: Credential;
};

export type LoginParamsParams = {
/**
 * @maxLength 255
 */
email: string;
};

export type LoginParams200Response = {
  iterationCount: number;
};

export type LoginParams200 = {
  status: number;
  message?: string;
  response: LoginParams200Response;
};

export type Logout200 = {
  status: number;
  message?: string;
};

export type RenewToken200 = {
  status: number;
  message?: string;
  response: Credential;
};

export type ListLoginsParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
};

export type ListLogins200Response = {
  rows: LoginSession[];
  count: number;
};

export type ListLogins200 = {
  status: number;
  message?: string;
  response: ListLogins200Response;
};

export type EndOtherLogins200 = {
  status: number;
  message?: string;
};

export type ReadCurrentLogin200 = {
  status: number;
  message?: string;
  response: LoginSession;
};

export type EndOneLogin200 = {
  status: number;
  message?: string;
};

export type OwnPermissions200ResponseScope = typeof OwnPermissions200ResponseScope[keyof typeof OwnPermissions200ResponseScope];

export const OwnPermissions200ResponseScope = {
  own: 'own',
  assigned: 'assigned',
  client: 'client',
  all: 'all',
} as const;

export type OwnPermissions200ResponsePermissions = {[key: string]: string[]};

/**
 * The profiles that hold more than the caller, and the roles that default to them.
 */
export type OwnPermissions200ResponseOutrankedBy = {
  profileIds: number[];
  roleIds: number[];
};

export type OwnPermissions200Response = {
  administrator: boolean;
  scope: OwnPermissions200ResponseScope;
  permissions: OwnPermissions200ResponsePermissions;
  /** The profiles that hold more than the caller, and the roles that default to them. */
  outrankedBy?: OwnPermissions200ResponseOutrankedBy;
};

export type OwnPermissions200 = {
  status: number;
  message?: string;
  response: OwnPermissions200Response;
};

export type CheckSetupLinkParams = {
/**
 * @maxLength 255
 */
token: string;
};

export type CheckSetupLink200 = {
  status: number;
  message?: string;
};

export type CreateFirstAdministratorBody = {
  /** @maxLength 255 */
  token: string;
  firstName: string;
  lastName: string;
  email: string;
  /** @pattern ^[0-9a-f]{128}$ */
  password: string;
};

export type CreateFirstAdministrator200 = {
  status: number;
  message?: string;
};

export type ListSharedViews200 = {
  status: number;
  message?: string;
  response: SharedViews;
};

export type ShareViewBody = {
  /**
   * @minLength 1
   * @maxLength 40
   */
  name: string;
  /**
   * The query string of the list's address.
   * @maxLength 4000
   */
  query: string;
  profileId: number;
};

export type ShareView200 = {
  status: number;
  message?: string;
  response: SharedView;
};

export type UnshareView200 = {
  status: number;
  message?: string;
};

export type SignUpParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type SignUpBodyOnePhoneNumber = string | null;

/**
 * A role that is open to sign-ups. Anything else makes a user.
 */
export type SignUpBodyOneRoleId = number | null;

export type SignUpBodyOneLanguage = typeof SignUpBodyOneLanguage[keyof typeof SignUpBodyOneLanguage];

export const SignUpBodyOneLanguage = {
  en: 'en',
  ru: 'ru',
} as const;

/**
 * @maxLength 255
 */
export type SignUpBodyOneLinktoken = string | null;

/**
 * The address of the page. It is not used.
 */
export type SignUpBodyOneLink = string | null;

export type SignUpBodyOne = {
  firstName: string;
  lastName: string;
  email: string;
  phoneNumber?: SignUpBodyOnePhoneNumber;
  /** A role that is open to sign-ups. Anything else makes a user. */
  roleId?: SignUpBodyOneRoleId;
  password: DerivedPassword;
  /**
   * @minimum 50
   * @maximum 5000
   */
  iterationCount?: number;
  language?: SignUpBodyOneLanguage;
  avatar?: Blob;
  /** @maxLength 255 */
  linktoken?: SignUpBodyOneLinktoken;
  /** The address of the page. It is not used. */
  link?: SignUpBodyOneLink;
};

export type SignUpBodyTwoPhoneNumber = string | null;

/**
 * A role that is open to sign-ups. Anything else makes a user.
 */
export type SignUpBodyTwoRoleId = number | null;

export type SignUpBodyTwoLanguage = typeof SignUpBodyTwoLanguage[keyof typeof SignUpBodyTwoLanguage];

export const SignUpBodyTwoLanguage = {
  en: 'en',
  ru: 'ru',
} as const;

/**
 * @maxLength 255
 */
export type SignUpBodyTwoLinktoken = string | null;

/**
 * The address of the page. It is not used.
 */
export type SignUpBodyTwoLink = string | null;

export type SignUpBodyTwo = {
  firstName: string;
  lastName: string;
  email: string;
  phoneNumber?: SignUpBodyTwoPhoneNumber;
  /** A role that is open to sign-ups. Anything else makes a user. */
  roleId?: SignUpBodyTwoRoleId;
  password: DerivedPassword;
  /**
   * @minimum 50
   * @maximum 5000
   */
  iterationCount?: number;
  language?: SignUpBodyTwoLanguage;
  avatar?: Blob;
  /** @maxLength 255 */
  linktoken?: SignUpBodyTwoLinktoken;
  /** The address of the page. It is not used. */
  link?: SignUpBodyTwoLink;
};

export type SignUp200Response = {
  id: number;
  email: string;
  roleId: number;
  active?: boolean;
};

export type SignUp200 = {
  status: number;
  message?: string;
  response: SignUp200Response;
};

export type VerifyEmailBody = {
  token: LinkToken;
  /** @maxLength 255 */
  password: string;
};

export type VerifyEmail200Response = {
  roleId: number;
};

export type VerifyEmail200 = {
  status: number;
  message?: string;
  response: VerifyEmail200Response;
};

export type SocketToken200Response = {
  socketToken: string;
};

export type SocketToken200 = {
  status: number;
  message?: string;
  response: SocketToken200Response;
};

export type AddSoftwareKeyBodyOne = {
  id?: number;
  /** Another name of id. */
  softwareId?: number;
  /** @maxLength 4000 */
  publicKey?: string;
  file?: Blob;
};

export type AddSoftwareKeyBodyTwo = {
  id?: number;
  /** Another name of id. */
  softwareId?: number;
  /** @maxLength 4000 */
  publicKey?: string;
  file?: Blob;
};

export type AddSoftwareKey200 = {
  status: number;
  message?: string;
  response: SoftwareRecord;
};

export type ListSoftwarePlatformsParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
softwareId?: number;
};

export type ListSoftwarePlatforms200ResponseRowsItem = {
  softwareId: number;
  platformId: number;
  platform: string;
  architecture: string;
};

export type ListSoftwarePlatforms200Response = {
  count: number;
  rows: ListSoftwarePlatforms200ResponseRowsItem[];
};

export type ListSoftwarePlatforms200 = {
  status: number;
  message?: string;
  response: ListSoftwarePlatforms200Response;
};

export type AssignPlatformsBody = {
  softwareId: number;
  /** @maxItems 1000 */
  platforms: number[];
  /** As it was read. The call is refused if that has changed. */
  updatedAt?: string;
};

export type AssignPlatforms200 = {
  status: number;
  message?: string;
  response: SoftwareRecord;
};

export type UpdateSubmoduleByBodyBody = { [key: string]: unknown };

export type UpdateSubmoduleByBody200 = {
  status: number;
  message?: string;
  response: SubmoduleRecord;
};

export type CountClientsAndSoftware200Response = {
  totalClients: number;
  totalSoftwares: number;
};

export type CountClientsAndSoftware200 = {
  status: number;
  message?: string;
  response: CountClientsAndSoftware200Response;
};

export type ClientsBySoftware200 = {
  status: number;
  message?: string;
  response: SoftwareTotals;
};

export type DownloadsBySoftware200 = {
  status: number;
  message?: string;
  response: SoftwareTotals;
};

export type VerifyPlatformParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
};

export type VerifyPlatform200Response = {
  name?: string;
  redirectUrl: string;
  isSignup: boolean;
};

export type VerifyPlatform200 = {
  status: number;
  message?: string;
  response: VerifyPlatform200Response;
};

export type ListPlatformUsersParams = {
id: number;
};

export type ListPlatformUsers200Response = {
  rows: UserRecord[];
  count: number;
};

export type ListPlatformUsers200 = {
  status: number;
  message?: string;
  response: ListPlatformUsers200Response;
};

export type MintAccessCode200Response = {
  access_code: string;
  redirect_uri: string;
};

export type MintAccessCode200 = {
  status: number;
  message?: string;
  response: MintAccessCode200Response;
};

export type MintPlatformToken200Response = {
  token: string;
  redirect_uri: string;
};

export type MintPlatformToken200 = {
  status: number;
  message?: string;
  response: MintPlatformToken200Response;
};

export type ExchangeAccessCodeBody = {
  /** @maxLength 255 */
  access_code: string;
  /** @maxLength 2000 */
  redirect_uri: string;
  /** @maxLength 128 */
  code_verifier?: string;
};

export type ExchangeAccessCode200Response = {
  token: string;
  userData: PlatformUser;
};

export type ExchangeAccessCode200 = {
  status: number;
  message?: string;
  response: ExchangeAccessCode200Response;
};

export type CheckPlatformTokenParams = {
/**
 * @maxLength 8000
 */
token: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
};

export type CheckPlatformToken200Response = {
  userData: PlatformUser;
  redirect_uri: string;
};

export type CheckPlatformToken200 = {
  status: number;
  message?: string;
  response: CheckPlatformToken200Response;
};

export type StartStaffSignIn200 = {
  status: number;
  message?: string;
  response: StaffAttempt;
};

export type StartStaffLinkBody = {
  /** @maxLength 255 */
  password: string;
};

export type StartStaffLink200 = {
  status: number;
  message?: string;
  response: StaffAttempt;
};

export type FinishStaffSignInParams = {
/**
 * @maxLength 255
 */
sso?: string;
/**
 * @maxLength 2000
 */
redirect_uri?: string;
/**
 * @maxLength 255
 */
portal?: string;
/**
 * @maxLength 128
 */
code_challenge?: string;
};

export type FinishStaffSignInBody = {
  /** @maxLength 2000 */
  attempt: string;
  /**
   * The query string that the provider sent the browser back with.
   * @maxLength 16000
   */
  answer: string;
};

export type FinishStaffSignIn200 = {
  status: number;
  message?: string;
  response: Credential;
};

export type ApproveStaffLink200 = {
  status: number;
  message?: string;
};

export type RemoveStaffLink200 = {
  status: number;
  message?: string;
};

export type TestSyslogSetting200Response = {
  /** The collector closed the connection after reading it. */
  isConfirmed: boolean;
};

export type TestSyslogSetting200 = {
  status: number;
  message?: string;
  response: TestSyslogSetting200Response;
};

export type CheckServer200 = {
  status: number;
  message?: string;
};

export type ApiDescription200 = { [key: string]: unknown };

export type ListRolesParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
};

export type ListRoles200ResponseRowsItem = {
  id: number;
  roleName: string;
};

export type ListRoles200Response = {
  count: number;
  rows: ListRoles200ResponseRowsItem[];
};

export type ListRoles200 = {
  status: number;
  message?: string;
  response: ListRoles200Response;
};

export type OwnTasks200 = {
  status: number;
  message?: string;
  response: Task[];
};

export type ReadTask200 = {
  status: number;
  message?: string;
  response: Task;
};

export type StopTask200 = {
  status: number;
  message?: string;
  response: Task;
};

export type TherapistUsersParams = {
therapistId?: number;
page?: number;
size?: number;
sort?: string;
order?: string;
q?: string;
};

export type TherapistUsers200ResponseRowsItemUserDetail = {
  id: number;
  firstName: string;
  lastName: string;
  email: string;
  createdAt: string;
  active: boolean;
  isBlocked?: boolean;
};

export type TherapistUsers200ResponseRowsItem = {
  id: number;
  userId: number;
  therapistId: number;
  userDetail: TherapistUsers200ResponseRowsItemUserDetail;
};

export type TherapistUsers200Response = {
  count: number;
  rows: TherapistUsers200ResponseRowsItem[];
};

export type TherapistUsers200 = {
  status: number;
  message?: string;
  response: TherapistUsers200Response;
};

export type TherapistCountsParams = {
therapistId?: number;
};

export type TherapistCounts200Response = {
  users: number;
  activeUsers: number;
  pendingUsers: number;
  blockedUsers: number;
  /** Left out for a caller who may not read them. */
  journalEntries?: number;
};

export type TherapistCounts200 = {
  status: number;
  message?: string;
  response: TherapistCounts200Response;
};

export type TherapistChatCounts200Response = {
  chats: number;
  messages: number;
  unreadMessages: number;
};

export type TherapistChatCounts200 = {
  status: number;
  message?: string;
  response: TherapistChatCounts200Response;
};

export type RevokeServiceToken200 = {
  status: number;
  message?: string;
  response: ServiceTokenRecord;
};

/**
 * The query of the entity's list.
 */
export type CreateExportLinkBodyParameters = { [key: string]: unknown };

export type CreateExportLinkBody = {
  entity: string;
  /** The query of the entity's list. */
  parameters?: CreateExportLinkBodyParameters;
  format?: ExportFormat;
  labels?: ExportLabels;
};

export type CreateExportLink200Response = {
  id: number;
  url: string;
  total: number;
};

export type CreateExportLink200 = {
  status: number;
  message?: string;
  response: CreateExportLink200Response;
};

export type ExportProgress200ResponseState = typeof ExportProgress200ResponseState[keyof typeof ExportProgress200ResponseState];

export const ExportProgress200ResponseState = {
  waiting: 'waiting',
  running: 'running',
  done: 'done',
  failed: 'failed',
} as const;

export type ExportProgress200Response = {
  id: number;
  state: ExportProgress200ResponseState;
  written: number;
  total: number;
};

export type ExportProgress200 = {
  status: number;
  message?: string;
  response: ExportProgress200Response;
};

export type DownloadExportParams = {
/**
 * @maxLength 255
 */
grant: string;
};

export type ListTrashParams = {
/**
 * @minimum 1
 */
page?: number;
/**
 * @minimum 0
 * @maximum 1000
 */
size?: number;
sort?: string;
/**
 * ASC or DESC.
 */
order?: string;
q?: string;
};

export type ListTrash200 = {
  status: number;
  message?: string;
  response: TrashList;
};

export type DeleteFromTrash200 = {
  status: number;
  message?: string;
};

export type RestoreFromTrash200 = {
  status: number;
  message?: string;
};

export type RecordUsage200 = {
  status: number;
  message?: string;
  response: Usage[];
};

export type ResendUserLink200 = {
  status: number;
  message?: string;
};

export type EndUserLogins200 = {
  status: number;
  message?: string;
};

export type ResetUserFactors200 = {
  status: number;
  message?: string;
};

export type LatestVersionParams = {
softwareId?: number;
submoduleId?: number;
/**
 * @maxLength 40
 */
platform?: string;
/**
 * @maxLength 40
 */
architecture?: string;
};

export type LatestVersion200ResponseVersionName = string | null;

export type LatestVersion200ResponsePlatform = string | null;

export type LatestVersion200ResponseArchitecture = string | null;

export type LatestVersion200ResponseReleaseNotes = string | null;

export type LatestVersion200ResponseBugFixes = string | null;

export type LatestVersion200ResponseBuildAnyOf = {
  url: string;
  name: string;
  size: number;
  sha256: string;
};

export type LatestVersion200ResponseBuild = LatestVersion200ResponseBuildAnyOf | null;

export type LatestVersion200Response = {
  id: number;
  versionNumber: string;
  versionName?: LatestVersion200ResponseVersionName;
  platform?: LatestVersion200ResponsePlatform;
  architecture?: LatestVersion200ResponseArchitecture;
  releaseNotes?: LatestVersion200ResponseReleaseNotes;
  bugFixes?: LatestVersion200ResponseBugFixes;
  build?: LatestVersion200ResponseBuild;
};

export type LatestVersion200 = {
  status: number;
  message?: string;
  response: LatestVersion200Response;
};

export type ReportInstallBody = {
  versionId?: number;
  submoduleVersionId?: number;
  /** @maxLength 255 */
  machineId?: string;
  /** @maxLength 255 */
  host?: string;
};

export type ReportInstall200 = {
  status: number;
  message?: string;
  response: InstallationRecord;
};

export type TestWebhook200Response = {
  isDelivered: boolean;
  error?: string;
};

export type TestWebhook200 = {
  status: number;
  message?: string;
  response: TestWebhook200Response;
};

export type ReplaceWebhookSecret200Response = {
  secret: string;
};

export type ReplaceWebhookSecret200 = {
  status: number;
  message?: string;
  response: ReplaceWebhookSecret200Response;
};

export type ResendDelivery200 = {
  status: number;
  message?: string;
};

/**
 * @summary Who else has seen, taken or changed a person's data, newest first. For that person, or who may read events.
 */
export const getAccessToPersonUrl = (id: number,
    params?: AccessToPersonParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/user/${id}/access?${stringifiedParams}` : `/api/v1/user/${id}/access`
}

export const accessToPerson = async (id: number,
    params?: AccessToPersonParams, options?: RequestInit): Promise<AccessToPerson200> => {

  return send<AccessToPerson200>(getAccessToPersonUrl(id,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The same as CSV. For that person, or who may export events.
 */
export const getExportAccessToPersonUrl = (id: number,
    params?: ExportAccessToPersonParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/user/${id}/access/export?${stringifiedParams}` : `/api/v1/user/${id}/access/export`
}

export const exportAccessToPerson = async (id: number,
    params?: ExportAccessToPersonParams, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getExportAccessToPersonUrl(id,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The first 20 people whose name holds `q`, or the one with this `id`. It tells nothing of them but the name.
 */
export const getEventSubjectsUrl = (params?: EventSubjectsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/event-viewer/subjects?${stringifiedParams}` : `/api/v1/event-viewer/subjects`
}

export const eventSubjects = async (params?: EventSubjectsParams, options?: RequestInit): Promise<EventSubjects200> => {

  return send<EventSubjects200>(getEventSubjectsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary What is about to expire, overdue or failing, within the caller's rights
 */
export const getNeedsAttentionUrl = () => {

  return `/api/v1/attention`
}

export const needsAttention = async ( options?: RequestInit): Promise<NeedsAttention200> => {

  return send<NeedsAttention200>(getNeedsAttentionUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The schedule, the last good backup and the latest twenty runs
 */
export const getBackupStatusUrl = () => {

  return `/api/v1/backups`
}

export const backupStatus = async ( options?: RequestInit): Promise<BackupStatus200> => {

  return send<BackupStatus200>(getBackupStatusUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Start a scheduled backup without waiting for its time
 */
export const getBackUpNowUrl = () => {

  return `/api/v1/backups`
}

export const backUpNow = async ( options?: RequestInit): Promise<BackUpNow200> => {

  return send<BackUpNow200>(getBackUpNowUrl(),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary The caller's status, subscription and invoices, and the plans to pick from
 */
export const getOwnBillingUrl = () => {

  return `/api/v1/billing`
}

export const ownBilling = async ( options?: RequestInit): Promise<OwnBilling200> => {

  return send<OwnBilling200>(getOwnBillingUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Pick a plan, and get its first invoice
 */
export const getChoosePlanUrl = () => {

  return `/api/v1/billing/subscription`
}

export const choosePlan = async (choosePlanBody: ChoosePlanBody, options?: RequestInit): Promise<ChoosePlan200> => {

  return send<ChoosePlan200>(getChoosePlanUrl(),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      choosePlanBody,)
  }
);}

/**
 * @summary Stop renewing. What has been paid for runs to its end.
 */
export const getCancelPlanUrl = () => {

  return `/api/v1/billing/subscription`
}

export const cancelPlan = async ( options?: RequestInit): Promise<CancelPlan200> => {

  return send<CancelPlan200>(getCancelPlanUrl(),
  {
    ...options,
    method: 'DELETE'

  }
);}

/**
 * @summary Void an invoice. What was paid on it becomes the therapist's credit
 */
export const getVoidInvoiceUrl = (id: number,) => {

  return `/api/v1/invoice/${id}/void`
}

export const voidInvoice = async (id: number,
    voidInvoiceBody: VoidInvoiceBody, options?: RequestInit): Promise<VoidInvoice200> => {

  return send<VoidInvoice200>(getVoidInvoiceUrl(id),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      voidInvoiceBody,)
  }
);}

/**
 * @summary Updates or deletes every record that a list's filters match, each by its own rules, in a long task
 */
export const getStartBulkActionUrl = (entity: string,) => {

  return `/api/v1/bulk/${entity}`
}

export const startBulkAction = async (entity: string,
    startBulkActionBody: StartBulkActionBody, options?: RequestInit): Promise<StartBulkAction200> => {

  return send<StartBulkAction200>(getStartBulkActionUrl(entity),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      startBulkActionBody,)
  }
);}

/**
 * @summary What deleting every matching record would do to others. It changes nothing.
 */
export const getBulkDeletionEffectsUrl = (entity: string,) => {

  return `/api/v1/bulk/${entity}/deletion`
}

export const bulkDeletionEffects = async (entity: string,
    bulkDeletionEffectsBody: BulkDeletionEffectsBody, options?: RequestInit): Promise<BulkDeletionEffects200> => {

  return send<BulkDeletionEffects200>(getBulkDeletionEffectsUrl(entity),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      bulkDeletionEffectsBody,)
  }
);}

/**
 * @summary The caller's chats, the most recently used first
 */
export const getOwnChatsUrl = (params?: OwnChatsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/chat?${stringifiedParams}` : `/api/v1/chat`
}

export const ownChats = async (params?: OwnChatsParams, options?: RequestInit): Promise<OwnChats200> => {

  return send<OwnChats200>(getOwnChatsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Start a group, or with one other member and no title, find or start the conversation with them
 */
export const getStartChatUrl = () => {

  return `/api/v1/chat`
}

export const startChat = async (startChatBody: StartChatBody, options?: RequestInit): Promise<StartChat200> => {

  return send<StartChat200>(getStartChatUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      startChatBody,)
  }
);}

/**
 * @summary The first fifty people by name whom the caller may talk to
 */
export const getChatContactsUrl = (params?: ChatContactsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/chat/contacts?${stringifiedParams}` : `/api/v1/chat/contacts`
}

export const chatContacts = async (params?: ChatContactsParams, options?: RequestInit): Promise<ChatContacts200> => {

  return send<ChatContacts200>(getChatContactsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary How many messages the caller has not read
 */
export const getUnreadChatMessagesUrl = () => {

  return `/api/v1/chat/unread`
}

export const unreadChatMessages = async ( options?: RequestInit): Promise<UnreadChatMessages200> => {

  return send<UnreadChatMessages200>(getUnreadChatMessagesUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary One of the caller's chats
 */
export const getOwnChatUrl = (id: number,) => {

  return `/api/v1/chat/${id}`
}

export const ownChat = async (id: number, options?: RequestInit): Promise<OwnChat200> => {

  return send<OwnChat200>(getOwnChatUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary A chat's messages, newest first. Paging by `before` is not upset by new ones.
 */
export const getChatMessagesUrl = (id: number,
    params?: ChatMessagesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/chat/${id}/messages?${stringifiedParams}` : `/api/v1/chat/${id}/messages`
}

export const chatMessages = async (id: number,
    params?: ChatMessagesParams, options?: RequestInit): Promise<ChatMessages200> => {

  return send<ChatMessages200>(getChatMessagesUrl(id,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Write a message. Sent again with the same clientKey, it is stored once.
 */
export const getSendChatMessageUrl = (id: number,) => {

  return `/api/v1/chat/${id}/messages`
}

export const sendChatMessage = async (id: number,
    sendChatMessageBody: SendChatMessageBody, options?: RequestInit): Promise<SendChatMessage200> => {

  return send<SendChatMessage200>(getSendChatMessageUrl(id),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      sendChatMessageBody,)
  }
);}

/**
 * @summary Mark a chat as read, up to a message
 */
export const getMarkChatReadUrl = (id: number,) => {

  return `/api/v1/chat/${id}/read`
}

export const markChatRead = async (id: number,
    markChatReadBody: MarkChatReadBody, options?: RequestInit): Promise<MarkChatRead200> => {

  return send<MarkChatRead200>(getMarkChatReadUrl(id),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      markChatReadBody,)
  }
);}

/**
 * @summary Add people to a group. They do not see what was written before.
 */
export const getAddChatMembersUrl = (id: number,) => {

  return `/api/v1/chat/${id}/members`
}

export const addChatMembers = async (id: number,
    addChatMembersBody: AddChatMembersBody, options?: RequestInit): Promise<AddChatMembers200> => {

  return send<AddChatMembers200>(getAddChatMembersUrl(id),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      addChatMembersBody,)
  }
);}

/**
 * @summary Leave a group
 */
export const getLeaveChatUrl = (id: number,) => {

  return `/api/v1/chat/${id}/leave`
}

export const leaveChat = async (id: number, options?: RequestInit): Promise<LeaveChat200> => {

  return send<LeaveChat200>(getLeaveChatUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * It takes every field that POST /api/v1/user does.
 * @summary Create an account of a client, of the client role unless `roleId` says otherwise; or, by `userId`, move one there
 */
export const getCreateClientUserUrl = () => {

  return `/api/v1/client-user`
}

export const createClientUser = async (createClientUserBody: CreateClientUserBodyOne | CreateClientUserBodyTwo, options?: RequestInit): Promise<CreateClientUser200> => {

  return send<CreateClientUser200>(getCreateClientUserUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: JSON.stringify(
      createClientUserBody,)
  }
);}

/**
 * @summary Give a client a new key. The old one stops working and becomes the previous one
 */
export const getRegenerateApiKeyUrl = (id: number,) => {

  return `/api/v1/client/api-key/${id}`
}

export const regenerateApiKey = async (id: number, options?: RequestInit): Promise<RegenerateApiKey200> => {

  return send<RegenerateApiKey200>(getRegenerateApiKeyUrl(id),
  {
    ...options,
    method: 'PUT'

  }
);}

/**
 * @summary Swap a client's key with its previous one. This GET changes state
 */
export const getRestorePreviousApiKeyUrl = (id: number,) => {

  return `/api/v1/client/previous-api-key/${id}`
}

export const restorePreviousApiKey = async (id: number, options?: RequestInit): Promise<RestorePreviousApiKey200> => {

  return send<RestorePreviousApiKey200>(getRestorePreviousApiKeyUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Make a client's key valid for this many days from now
 */
export const getSetApiKeyValidityUrl = (id: number,) => {

  return `/api/v1/client/api-key-validity/${id}`
}

export const setApiKeyValidity = async (id: number,
    setApiKeyValidityBody: SetApiKeyValidityBody, options?: RequestInit): Promise<SetApiKeyValidity200> => {

  return send<SetApiKeyValidity200>(getSetApiKeyValidityUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      setApiKeyValidityBody,)
  }
);}

/**
 * @summary Freeze or unfreeze a client
 */
export const getSetClientFrozenUrl = (id: number,) => {

  return `/api/v1/client/is-freeze/${id}`
}

export const setClientFrozen = async (id: number,
    setClientFrozenBody: SetClientFrozenBody, options?: RequestInit): Promise<SetClientFrozen200> => {

  return send<SetClientFrozen200>(getSetClientFrozenUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      setClientFrozenBody,)
  }
);}

/**
 * @summary Turn a client's IP whitelist on or off. A body without a boolean toggles it
 */
export const getSetWhitelistSettingUrl = (id: number,) => {

  return `/api/v1/client/whitelist-ip-setting/${id}`
}

export const setWhitelistSetting = async (id: number,
    setWhitelistSettingBody: SetWhitelistSettingBody, options?: RequestInit): Promise<SetWhitelistSetting200> => {

  return send<SetWhitelistSetting200>(getSetWhitelistSettingUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      setWhitelistSettingBody,)
  }
);}

/**
 * @summary Replace the software and the submodules that are assigned to a client
 */
export const getAssignToClientUrl = () => {

  return `/api/v1/clients-software-submodule`
}

export const assignToClient = async (assignToClientBody: AssignToClientBody, options?: RequestInit): Promise<AssignToClient200> => {

  return send<AssignToClient200>(getAssignToClientUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      assignToClientBody,)
  }
);}

/**
 * @summary The software and the submodules that are assigned to a client
 */
export const getReadAssignmentUrl = (id: number,) => {

  return `/api/v1/clients-software-submodule/${id}`
}

export const readAssignment = async (id: number, options?: RequestInit): Promise<ReadAssignment200> => {

  return send<ReadAssignment200>(getReadAssignmentUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary What deleting these records would do to others, for whoever may delete them
 */
export const getDeletionEffectsUrl = (entity: string,
    params: DeletionEffectsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/deletion/${entity}?${stringifiedParams}` : `/api/v1/deletion/${entity}`
}

export const deletionEffects = async (entity: string,
    params: DeletionEffectsParams, options?: RequestInit): Promise<DeletionEffects200> => {

  return send<DeletionEffects200>(getDeletionEffectsUrl(entity,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The RSA public key under which a caller wraps its AES key
 */
export const getEncryptionKeyUrl = () => {

  return `/api/v1/encryption/key`
}

export const encryptionKey = async ( options?: RequestInit): Promise<EncryptionKey200> => {

  return send<EncryptionKey200>(getEncryptionKeyUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Register a wrapped AES key, to be named by its projectId for a day
 */
export const getRegisterEncryptionKeyUrl = () => {

  return `/api/v1/encryption/key`
}

export const registerEncryptionKey = async (registerEncryptionKeyBody: RegisterEncryptionKeyBody, options?: RequestInit): Promise<RegisterEncryptionKey200> => {

  return send<RegisterEncryptionKey200>(getRegisterEncryptionKeyUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      registerEncryptionKeyBody,)
  }
);}

/**
 * @summary How many events fall into each period. It takes the list's search and filters too.
 */
export const getEventActivityUrl = (params?: EventActivityParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/event-viewer/activity?${stringifiedParams}` : `/api/v1/event-viewer/activity`
}

export const eventActivity = async (params?: EventActivityParams, options?: RequestInit): Promise<EventActivity200> => {

  return send<EventActivity200>(getEventActivityUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The first 100 values that events have in a field, among those that hold `q`
 */
export const getEventChoicesUrl = (params: EventChoicesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/event-viewer/choices?${stringifiedParams}` : `/api/v1/event-viewer/choices`
}

export const eventChoices = async (params: EventChoicesParams, options?: RequestInit): Promise<EventChoices200> => {

  return send<EventChoices200>(getEventChoicesUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The present names of the records that an event holds by their ids
 */
export const getEventNamesUrl = (id: number,) => {

  return `/api/v1/event-viewer/${id}/names`
}

export const eventNames = async (id: number, options?: RequestInit): Promise<EventNames200> => {

  return send<EventNames200>(getEventNamesUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Check the chain of events, and name the first one that is not as it was written
 */
export const getVerifyEventsUrl = () => {

  return `/api/v1/event-viewer/verify`
}

export const verifyEvents = async (verifyEventsBody: VerifyEventsBody, options?: RequestInit): Promise<VerifyEvents200> => {

  return send<VerifyEvents200>(getVerifyEventsUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      verifyEventsBody,)
  }
);}

/**
 * @summary A signed statement of the latest event, to keep outside the server
 */
export const getEventCheckpointUrl = () => {

  return `/api/v1/event-viewer/checkpoint`
}

export const eventCheckpoint = async ( options?: RequestInit): Promise<EventCheckpoint200> => {

  return send<EventCheckpoint200>(getEventCheckpointUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The caller's second factors
 */
export const getReadFactorsUrl = () => {

  return `/api/v1/second-factors`
}

export const readFactors = async ( options?: RequestInit): Promise<ReadFactors200> => {

  return send<ReadFactors200>(getReadFactorsUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Choose the method that sign-in asks for first
 */
export const getChooseDefaultMethodUrl = () => {

  return `/api/v1/default-auth-method`
}

export const chooseDefaultMethod = async (chooseDefaultMethodBody: ChooseDefaultMethodBody, options?: RequestInit): Promise<ChooseDefaultMethod200> => {

  return send<ChooseDefaultMethod200>(getChooseDefaultMethodUrl(),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      chooseDefaultMethodBody,)
  }
);}

/**
 * @summary Give the password ahead of a call that cannot carry it
 */
export const getConfirmPasswordUrl = () => {

  return `/api/v1/confirm-password`
}

export const confirmPassword = async (passwordProof: PasswordProof, options?: RequestInit): Promise<ConfirmPassword200> => {

  return send<ConfirmPassword200>(getConfirmPasswordUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordProof,)
  }
);}

/**
 * @summary Replace the recovery codes, within five minutes of giving the password
 */
export const getRegenerateCodesUrl = () => {

  return `/api/v1/regenrate-codes`
}

export const regenerateCodes = async ( options?: RequestInit): Promise<RegenerateCodes200> => {

  return send<RegenerateCodes200>(getRegenerateCodesUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Make a secret for an authenticator app
 */
export const getStartOtpUrl = () => {

  return `/api/v1/generate-2fa-token`
}

export const startOtp = async (passwordProof: PasswordProof, options?: RequestInit): Promise<StartOtp200> => {

  return send<StartOtp200>(getStartOtpUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordProof,)
  }
);}

/**
 * @summary Switch the authenticator app on with its first code
 */
export const getActivateOtpUrl = () => {

  return `/api/v1/activate-2fa`
}

export const activateOtp = async (activateOtpBody: ActivateOtpBody, options?: RequestInit): Promise<ActivateOtp200> => {

  return send<ActivateOtp200>(getActivateOtpUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      activateOtpBody,)
  }
);}

/**
 * @summary Switch the authenticator app off
 */
export const getDeactivateOtpUrl = () => {

  return `/api/v1/deactivate-2fa`
}

export const deactivateOtp = async (passwordProof: PasswordProof, options?: RequestInit): Promise<DeactivateOtp200> => {

  return send<DeactivateOtp200>(getDeactivateOtpUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordProof,)
  }
);}

/**
 * @summary Answer a challenge with an authenticator code or a recovery code
 */
export const getSignInWithCodeUrl = (params?: SignInWithCodeParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/verify-2fa-token?${stringifiedParams}` : `/api/v1/verify-2fa-token`
}

export const signInWithCode = async (signInWithCodeBody: SignInWithCodeBody,
    params?: SignInWithCodeParams, options?: RequestInit): Promise<SignInWithCode200> => {

  return send<SignInWithCode200>(getSignInWithCodeUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      signInWithCodeBody,)
  }
);}

/**
 * @summary Send a code to a number, by default the profile's, to verify it
 */
export const getStartSmsUrl = () => {

  return `/api/v1/send/sms`
}

export const startSms = async (startSmsBody: StartSmsBody, options?: RequestInit): Promise<StartSms200> => {

  return send<StartSms200>(getStartSmsUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      startSmsBody,)
  }
);}

/**
 * @summary Verify the number with the code that it received
 */
export const getVerifyPhoneUrl = () => {

  return `/api/v1/verify/phone`
}

export const verifyPhone = async (verifyPhoneBody: VerifyPhoneBody, options?: RequestInit): Promise<VerifyPhone200> => {

  return send<VerifyPhone200>(getVerifyPhoneUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      verifyPhoneBody,)
  }
);}

/**
 * @summary Switch SMS codes on for the verified number, within five minutes of giving the password
 */
export const getActivateSmsUrl = () => {

  return `/api/v1/activate/sms`
}

export const activateSms = async ( options?: RequestInit): Promise<ActivateSms200> => {

  return send<ActivateSms200>(getActivateSmsUrl(),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Switch SMS codes off
 */
export const getDeactivateSmsUrl = () => {

  return `/api/v1/deactivate/sms`
}

export const deactivateSms = async (passwordProof: PasswordProof, options?: RequestInit): Promise<DeactivateSms200> => {

  return send<DeactivateSms200>(getDeactivateSmsUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordProof,)
  }
);}

/**
 * @summary Send a challenge's code by SMS
 */
export const getSendSignInSmsUrl = (params?: SendSignInSmsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/request-sms-sent?${stringifiedParams}` : `/api/v1/request-sms-sent`
}

export const sendSignInSms = async (sendSignInSmsBody: SendSignInSmsBody,
    params?: SendSignInSmsParams, options?: RequestInit): Promise<SendSignInSms200> => {

  return send<SendSignInSms200>(getSendSignInSmsUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      sendSignInSmsBody,)
  }
);}

/**
 * @summary Answer a challenge with the code from an SMS
 */
export const getSignInWithSmsUrl = (params?: SignInWithSmsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/verify-sms-login?${stringifiedParams}` : `/api/v1/verify-sms-login`
}

export const signInWithSms = async (signInWithSmsBody: SignInWithSmsBody,
    params?: SignInWithSmsParams, options?: RequestInit): Promise<SignInWithSms200> => {

  return send<SignInWithSms200>(getSignInWithSmsUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      signInWithSmsBody,)
  }
);}

/**
 * @summary The caller's security keys
 */
export const getListKeysUrl = (params?: ListKeysParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/u2f/devices?${stringifiedParams}` : `/api/v1/u2f/devices`
}

export const listKeys = async (params?: ListKeysParams, options?: RequestInit): Promise<ListKeys200> => {

  return send<ListKeys200>(getListKeysUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary WebAuthn options for registering a security key
 */
export const getStartKeyUrl = () => {

  return `/api/v1/u2f/register-request`
}

export const startKey = async (passwordProof: PasswordProof, options?: RequestInit): Promise<StartKey200> => {

  return send<StartKey200>(getStartKeyUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordProof,)
  }
);}

/**
 * @summary Store a security key, and switch security keys on
 */
export const getRegisterKeyUrl = () => {

  return `/api/v1/u2f/register-verify`
}

export const registerKey = async (registerKeyBody: RegisterKeyBody, options?: RequestInit): Promise<RegisterKey200> => {

  return send<RegisterKey200>(getRegisterKeyUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      registerKeyBody,)
  }
);}

/**
 * @summary Rename a security key
 */
export const getRenameKeyUrl = (id: number,) => {

  return `/api/v1/u2f/${id}`
}

export const renameKey = async (id: number,
    renameKeyBody: RenameKeyBody, options?: RequestInit): Promise<RenameKey200> => {

  return send<RenameKey200>(getRenameKeyUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      renameKeyBody,)
  }
);}

/**
 * @summary Delete a security key
 */
export const getDeleteKeyUrl = (id: number,) => {

  return `/api/v1/u2f/${id}`
}

export const deleteKey = async (id: number,
    passwordProof: PasswordProof, options?: RequestInit): Promise<DeleteKey200> => {

  return send<DeleteKey200>(getDeleteKeyUrl(id),
  {
    ...options,
    method: 'DELETE',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordProof,)
  }
);}

/**
 * @summary Switch security keys on
 */
export const getEnableKeysUrl = () => {

  return `/api/v1/u2f/enable`
}

export const enableKeys = async (passwordProof: PasswordProof, options?: RequestInit): Promise<EnableKeys200> => {

  return send<EnableKeys200>(getEnableKeysUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordProof,)
  }
);}

/**
 * @summary Switch security keys off, keeping them
 */
export const getDisableKeysUrl = () => {

  return `/api/v1/u2f/disable`
}

export const disableKeys = async (passwordProof: PasswordProof, options?: RequestInit): Promise<DisableKeys200> => {

  return send<DisableKeys200>(getDisableKeysUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordProof,)
  }
);}

/**
 * @summary WebAuthn options for answering a challenge with one of the account's keys
 */
export const getAskForKeyUrl = (params?: AskForKeyParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/u2f/auth-request?${stringifiedParams}` : `/api/v1/u2f/auth-request`
}

export const askForKey = async (askForKeyBody: AskForKeyBody,
    params?: AskForKeyParams, options?: RequestInit): Promise<AskForKey200> => {

  return send<AskForKey200>(getAskForKeyUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      askForKeyBody,)
  }
);}

/**
 * @summary Answer a challenge with a security key's signature
 */
export const getSignInWithKeyUrl = (params?: SignInWithKeyParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/u2f/auth-verify?${stringifiedParams}` : `/api/v1/u2f/auth-verify`
}

export const signInWithKey = async (signInWithKeyBody: SignInWithKeyBody,
    params?: SignInWithKeyParams, options?: RequestInit): Promise<SignInWithKey200> => {

  return send<SignInWithKey200>(getSignInWithKeyUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      signInWithKeyBody,)
  }
);}

/**
 * @summary A record's file, at the signed URL that the record carries
 */
export const getDownloadFileUrl = (entity: string,
    id: number,
    field: string,
    key: string,
    params: DownloadFileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/files/${entity}/${id}/${field}/${key}?${stringifiedParams}` : `/api/v1/files/${entity}/${id}/${field}/${key}`
}

export const downloadFile = async (entity: string,
    id: number,
    field: string,
    key: string,
    params: DownloadFileParams, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getDownloadFileUrl(entity,id,field,key,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary A record's changes, newest first, for whoever may read the record
 */
export const getRecordHistoryUrl = (entity: string,
    id: number,
    params?: RecordHistoryParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/history/${entity}/${id}?${stringifiedParams}` : `/api/v1/history/${entity}/${id}`
}

export const recordHistory = async (entity: string,
    id: number,
    params?: RecordHistoryParams, options?: RequestInit): Promise<RecordHistory200> => {

  return send<RecordHistory200>(getRecordHistoryUrl(entity,id,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The comments on the journal entry with this id, oldest first
 */
export const getEntryCommentsUrl = (id: number,
    params?: EntryCommentsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/comments/${id}?${stringifiedParams}` : `/api/v1/comments/${id}`
}

export const entryComments = async (id: number,
    params?: EntryCommentsParams, options?: RequestInit): Promise<EntryComments200> => {

  return send<EntryComments200>(getEntryCommentsUrl(id,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Make a link that opens the entry once
 */
export const getShareEntryUrl = (id: number,) => {

  return `/api/v1/journal-entries/${id}/share`
}

export const shareEntry = async (id: number,
    shareEntryBody: ShareEntryBody, options?: RequestInit): Promise<ShareEntry200> => {

  return send<ShareEntry200>(getShareEntryUrl(id),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      shareEntryBody,)
  }
);}

/**
 * @summary The links made to an entry, newest first
 */
export const getEntryLinksUrl = (id: number,) => {

  return `/api/v1/journal-entries/${id}/share`
}

export const entryLinks = async (id: number, options?: RequestInit): Promise<EntryLinks200> => {

  return send<EntryLinks200>(getEntryLinksUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Revoke a link
 */
export const getRevokeLinkUrl = (id: number,
    linkId: number,) => {

  return `/api/v1/journal-entries/${id}/share/${linkId}`
}

export const revokeLink = async (id: number,
    linkId: number, options?: RequestInit): Promise<RevokeLink200> => {

  return send<RevokeLink200>(getRevokeLinkUrl(id,linkId),
  {
    ...options,
    method: 'DELETE'

  }
);}

/**
 * @summary The state of a shared link, without using it up. No row if it is unknown, revoked or altered.
 */
export const getLinkDetailsUrl = () => {

  return `/api/v1/getLinkDetails/link`
}

export const linkDetails = async (linkDetailsBody: LinkDetailsBody, options?: RequestInit): Promise<LinkDetails200> => {

  return send<LinkDetails200>(getLinkDetailsUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      linkDetailsBody,)
  }
);}

/**
 * @summary The entry behind a share id, once. Also served at /api/v1/journal-entries/{shareId}.
 */
export const getOpenSharedEntryUrl = (shareId: string,) => {

  return `/api/v1/shared-entries/${shareId}`
}

export const openSharedEntry = async (shareId: string, options?: RequestInit): Promise<OpenSharedEntry200> => {

  return send<OpenSharedEntry200>(getOpenSharedEntryUrl(shareId),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The newest few records that hold a text, from each list that the caller may read
 */
export const getSearchRecordsUrl = (params: SearchRecordsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/search?${stringifiedParams}` : `/api/v1/search`
}

export const searchRecords = async (params: SearchRecordsParams, options?: RequestInit): Promise<SearchRecords200> => {

  return send<SearchRecords200>(getSearchRecordsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Take a seat for a machine, or keep the one that it has
 */
export const getActivateLicenseUrl = () => {

  return `/api/v1/activate-license`
}

export const activateLicense = async (seatRequest: SeatRequest, options?: RequestInit): Promise<ActivateLicense200> => {

  return send<ActivateLicense200>(getActivateLicenseUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      seatRequest,)
  }
);}

/**
 * @summary Succeeds while the machine holds a seat of a valid license
 */
export const getCheckLicenseUrl = () => {

  return `/api/v1/check-license`
}

export const checkLicense = async (seatRequest: SeatRequest, options?: RequestInit): Promise<CheckLicense200> => {

  return send<CheckLicense200>(getCheckLicenseUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      seatRequest,)
  }
);}

/**
 * @summary Give a machine's seat back
 */
export const getReleaseLicenseUrl = () => {

  return `/api/v1/release-license`
}

export const releaseLicense = async (seatRequest: SeatRequest, options?: RequestInit): Promise<ReleaseLicense200> => {

  return send<ReleaseLicense200>(getReleaseLicenseUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      seatRequest,)
  }
);}

/**
 * @summary The license file, for a person or the client's machine
 */
export const getDownloadLicenseUrl = (id: number,) => {

  return `/api/v1/license/download/${id}`
}

export const downloadLicense = async (id: number, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getDownloadLicenseUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The license file as base64 text
 */
export const getCopyLicenseUrl = (id: number,) => {

  return `/api/v1/license/copy/${id}`
}

export const copyLicense = async (id: number, options?: RequestInit): Promise<CopyLicense200> => {

  return send<CopyLicense200>(getCopyLicenseUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary What a software needs to verify and to decrypt its license files
 */
export const getLicenseKeysUrl = (softwareId: number,) => {

  return `/api/v1/license-keys/${softwareId}`
}

export const licenseKeys = async (softwareId: number, options?: RequestInit): Promise<LicenseKeys200> => {

  return send<LicenseKeys200>(getLicenseKeysUrl(softwareId),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Verify a license file, and bring its license back if that was deleted
 */
export const getUploadLicenseUrl = () => {

  return `/api/v1/upload-encrypted-license`
}

export const uploadLicense = async (uploadLicenseBody: UploadLicenseBodyOne | UploadLicenseBodyTwo, options?: RequestInit): Promise<UploadLicense200> => {

  return send<UploadLicense200>(getUploadLicenseUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: JSON.stringify(
      uploadLicenseBody,)
  }
);}

/**
 * @summary What a mailed link is for, and whether it still works. It does not use the link up.
 */
export const getCheckLinkUrl = (params: CheckLinkParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/check/token-validity?${stringifiedParams}` : `/api/v1/check/token-validity`
}

export const checkLink = async (params: CheckLinkParams, options?: RequestInit): Promise<CheckLink200> => {

  return send<CheckLink200>(getCheckLinkUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Mail a new link in place of an expired one for resetting a password or verifying an address
 */
export const getRenewLinkUrl = (params?: RenewLinkParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/renew-link?${stringifiedParams}` : `/api/v1/renew-link`
}

export const renewLink = async (renewLinkBody: RenewLinkBody,
    params?: RenewLinkParams, options?: RequestInit): Promise<RenewLink200> => {

  return send<RenewLink200>(getRenewLinkUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      renewLinkBody,)
  }
);}

/**
 * @summary Mail a reset link. The answer is the same whether or not the account exists.
 */
export const getForgotPasswordUrl = (params?: ForgotPasswordParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/user/forgot-password?${stringifiedParams}` : `/api/v1/user/forgot-password`
}

export const forgotPassword = async (forgotPasswordBody: ForgotPasswordBody,
    params?: ForgotPasswordParams, options?: RequestInit): Promise<ForgotPassword200> => {

  return send<ForgotPassword200>(getForgotPasswordUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      forgotPasswordBody,)
  }
);}

/**
 * @summary Mail a Pending account its link again. The answer is the same whether or not there is one.
 */
export const getResendVerificationEmailUrl = (params?: ResendVerificationEmailParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/resend-verification-email?${stringifiedParams}` : `/api/v1/resend-verification-email`
}

export const resendVerificationEmail = async (resendVerificationEmailBody: ResendVerificationEmailBody,
    params?: ResendVerificationEmailParams, options?: RequestInit): Promise<ResendVerificationEmail200> => {

  return send<ResendVerificationEmail200>(getResendVerificationEmailUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      resendVerificationEmailBody,)
  }
);}

/**
 * Only those who may create users are told that an address is registered. For others its owner is mailed.
 * @summary Mail an invitation to sign up.
 */
export const getSendInvitationUrl = () => {

  return `/api/v1/invitation`
}

export const sendInvitation = async (sendInvitationBody: SendInvitationBody, options?: RequestInit): Promise<SendInvitation200> => {

  return send<SendInvitation200>(getSendInvitationUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      sendInvitationBody,)
  }
);}

/**
 * @summary The messages that are stuck or were given up, newest first
 */
export const getUndeliveredMessagesUrl = (params?: UndeliveredMessagesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/undelivered-messages?${stringifiedParams}` : `/api/v1/undelivered-messages`
}

export const undeliveredMessages = async (params?: UndeliveredMessagesParams, options?: RequestInit): Promise<UndeliveredMessages200> => {

  return send<UndeliveredMessages200>(getUndeliveredMessagesUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Try the stuck messages again without waiting
 */
export const getRetryMessagesUrl = () => {

  return `/api/v1/undelivered-messages/retry`
}

export const retryMessages = async ( options?: RequestInit): Promise<RetryMessages200> => {

  return send<RetryMessages200>(getRetryMessagesUrl(),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Take messages that were given up off the list
 */
export const getDismissMessagesUrl = () => {

  return `/api/v1/undelivered-messages/dismiss`
}

export const dismissMessages = async (dismissMessagesBody: DismissMessagesBody, options?: RequestInit): Promise<DismissMessages200> => {

  return send<DismissMessages200>(getDismissMessagesUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      dismissMessagesBody,)
  }
);}

/**
 * @summary The caller's hundred newest notifications, or the hundred before one
 */
export const getOwnNotificationsUrl = (params?: OwnNotificationsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/notifications?${stringifiedParams}` : `/api/v1/notifications`
}

export const ownNotifications = async (params?: OwnNotificationsParams, options?: RequestInit): Promise<OwnNotifications200> => {

  return send<OwnNotifications200>(getOwnNotificationsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary How many of the caller's notifications are unread
 */
export const getUnreadNotificationsUrl = () => {

  return `/api/v1/notifications/unread`
}

export const unreadNotifications = async ( options?: RequestInit): Promise<UnreadNotifications200> => {

  return send<UnreadNotifications200>(getUnreadNotificationsUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Mark some of the caller's notifications as read, or without ids all of them
 */
export const getReadNotificationsUrl = () => {

  return `/api/v1/notifications/read`
}

export const readNotifications = async (readNotificationsBody: ReadNotificationsBody, options?: RequestInit): Promise<ReadNotifications200> => {

  return send<ReadNotifications200>(getReadNotificationsUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      readNotificationsBody,)
  }
);}

/**
 * @summary Set a password, derived with 55 iterations, from a mailed link. It signs nobody in.
 */
export const getResetPasswordUrl = () => {

  return `/api/v1/user/reset-password`
}

export const resetPassword = async (resetPasswordBody: ResetPasswordBody, options?: RequestInit): Promise<ResetPassword200> => {

  return send<ResetPassword200>(getResetPasswordUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      resetPasswordBody,)
  }
);}

/**
 * @summary Change one's password, which ends the account's other logins
 */
export const getChangePasswordUrl = () => {

  return `/api/v1/user/change-password`
}

export const changePassword = async (changePasswordBody: ChangePasswordBody, options?: RequestInit): Promise<ChangePassword200> => {

  return send<ChangePassword200>(getChangePasswordUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      changePasswordBody,)
  }
);}

/**
 * @summary A zip of all that is held about a person, for themselves or an administrator
 */
export const getPersonalDataUrl = (id: number,) => {

  return `/api/v1/user/${id}/data`
}

export const personalData = async (id: number, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getPersonalDataUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The same zip, private parts included, for whoever was mailed this token
 */
export const getPersonalDataByLinkUrl = (params: PersonalDataByLinkParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/personal-data?${stringifiedParams}` : `/api/v1/personal-data`
}

export const personalDataByLink = async (params: PersonalDataByLinkParams, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getPersonalDataByLinkUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The caller's columns and saved views, by entity
 */
export const getOwnPreferencesUrl = () => {

  return `/api/v1/preferences`
}

export const ownPreferences = async ( options?: RequestInit): Promise<OwnPreferences200> => {

  return send<OwnPreferences200>(getOwnPreferencesUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Replace the given parts of the caller's preference for one list
 */
export const getSavePreferenceUrl = (list: string,) => {

  return `/api/v1/preferences/${list}`
}

export const savePreference = async (list: string,
    listPreference: ListPreference, options?: RequestInit): Promise<SavePreference200> => {

  return send<SavePreference200>(getSavePreferenceUrl(list),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      listPreference,)
  }
);}

/**
 * @summary Change one column or one saved view, and keep the others as they are now
 */
export const getChangePreferenceUrl = (list: string,) => {

  return `/api/v1/preferences/${list}/changes`
}

export const changePreference = async (list: string,
    preferenceChange: PreferenceChange, options?: RequestInit): Promise<ChangePreference200> => {

  return send<ChangePreference200>(getChangePreferenceUrl(list),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      preferenceChange,)
  }
);}

/**
 * @summary Ask for a report of the ML scans that match
 */
export const getRequestReportUrl = () => {

  return `/api/v1/report`
}

export const requestReport = async (requestReportBody: RequestReportBody, options?: RequestInit): Promise<RequestReport200> => {

  return send<RequestReport200>(getRequestReportUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      requestReportBody,)
  }
);}

/**
 * @summary Give up a report that is not finished
 */
export const getCancelReportUrl = (id: number,) => {

  return `/api/v1/report/${id}/cancel`
}

export const cancelReport = async (id: number, options?: RequestInit): Promise<CancelReport200> => {

  return send<CancelReport200>(getCancelReportUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary A completed report's file
 */
export const getDownloadReportUrl = (params: DownloadReportParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/download-report?${stringifiedParams}` : `/api/v1/download-report`
}

export const downloadReport = async (params: DownloadReportParams, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getDownloadReportUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Each kind of data that can be deleted by its age, and for how long it is kept
 */
export const getRetentionPeriodsUrl = () => {

  return `/api/v1/retention`
}

export const retentionPeriods = async ( options?: RequestInit): Promise<RetentionPeriods200> => {

  return send<RetentionPeriods200>(getRetentionPeriodsUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Set a period, and begin to delete what is older
 */
export const getSetRetentionUrl = (kind: string,) => {

  return `/api/v1/retention/${kind}`
}

export const setRetention = async (kind: string,
    setRetentionBody: SetRetentionBody, options?: RequestInit): Promise<SetRetention200> => {

  return send<SetRetention200>(getSetRetentionUrl(kind),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      setRetentionBody,)
  }
);}

/**
 * @summary What this period would delete now. It changes nothing.
 */
export const getPreviewRetentionUrl = (kind: string,
    params: PreviewRetentionParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/retention/${kind}/preview?${stringifiedParams}` : `/api/v1/retention/${kind}/preview`
}

export const previewRetention = async (kind: string,
    params: PreviewRetentionParams, options?: RequestInit): Promise<PreviewRetention200> => {

  return send<PreviewRetention200>(getPreviewRetentionUrl(kind,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary A scanner reports one result
 */
export const getSubmitScanUrl = () => {

  return `/api/v1/ml-scan`
}

export const submitScan = async (scanResult: ScanResult, options?: RequestInit): Promise<SubmitScan200> => {

  return send<SubmitScan200>(getSubmitScanUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      scanResult,)
  }
);}

/**
 * @summary A scanner reports many results. One that is not valid refuses them all.
 */
export const getSubmitScansUrl = () => {

  return `/api/v1/ml-scan/batch`
}

export const submitScans = async (submitScansBody: SubmitScansBody, options?: RequestInit): Promise<SubmitScans200> => {

  return send<SubmitScans200>(getSubmitScansUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      submitScansBody,)
  }
);}

/**
 * @summary Sign in with the derived password
 */
export const getLoginUrl = (params?: LoginParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/login?${stringifiedParams}` : `/api/v1/login`
}

export const login = async (loginBody: LoginBody,
    params?: LoginParams, options?: RequestInit): Promise<Login200> => {

  return send<Login200>(getLoginUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      loginBody,)
  }
);}

/**
 * @summary The iteration count to derive an account's password with
 */
export const getLoginParamsUrl = (params: LoginParamsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/login/params?${stringifiedParams}` : `/api/v1/login/params`
}

export const loginParams = async (params: LoginParamsParams, options?: RequestInit): Promise<LoginParams200> => {

  return send<LoginParams200>(getLoginParamsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary End the caller's login
 */
export const getLogoutUrl = () => {

  return `/api/v1/logout`
}

export const logout = async ( options?: RequestInit): Promise<Logout200> => {

  return send<Logout200>(getLogoutUrl(),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary A new token for the caller's login, within its absolute limit
 */
export const getRenewTokenUrl = () => {

  return `/api/v1/renew-token`
}

export const renewToken = async ( options?: RequestInit): Promise<RenewToken200> => {

  return send<RenewToken200>(getRenewTokenUrl(),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary The caller's logins, the current one first
 */
export const getListLoginsUrl = (params?: ListLoginsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/login-sessions?${stringifiedParams}` : `/api/v1/login-sessions`
}

export const listLogins = async (params?: ListLoginsParams, options?: RequestInit): Promise<ListLogins200> => {

  return send<ListLogins200>(getListLoginsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary End all of the caller's logins but the current one
 */
export const getEndOtherLoginsUrl = () => {

  return `/api/v1/login-sessions`
}

export const endOtherLogins = async ( options?: RequestInit): Promise<EndOtherLogins200> => {

  return send<EndOtherLogins200>(getEndOtherLoginsUrl(),
  {
    ...options,
    method: 'DELETE'

  }
);}

/**
 * @summary The login that makes this call
 */
export const getReadCurrentLoginUrl = () => {

  return `/api/v1/login-session`
}

export const readCurrentLogin = async ( options?: RequestInit): Promise<ReadCurrentLogin200> => {

  return send<ReadCurrentLogin200>(getReadCurrentLoginUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary End one of the caller's logins
 */
export const getEndOneLoginUrl = (id: number,) => {

  return `/api/v1/login-session/${id}`
}

export const endOneLogin = async (id: number, options?: RequestInit): Promise<EndOneLogin200> => {

  return send<EndOneLogin200>(getEndOneLoginUrl(id),
  {
    ...options,
    method: 'DELETE'

  }
);}

/**
 * @summary What the caller may do
 */
export const getOwnPermissionsUrl = () => {

  return `/api/v1/permissions`
}

export const ownPermissions = async ( options?: RequestInit): Promise<OwnPermissions200> => {

  return send<OwnPermissions200>(getOwnPermissionsUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Succeeds while the link printed at start still works
 */
export const getCheckSetupLinkUrl = (params: CheckSetupLinkParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/setup?${stringifiedParams}` : `/api/v1/setup`
}

export const checkSetupLink = async (params: CheckSetupLinkParams, options?: RequestInit): Promise<CheckSetupLink200> => {

  return send<CheckSetupLink200>(getCheckSetupLinkUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Create the first administrator, with the token of the link printed at start
 */
export const getCreateFirstAdministratorUrl = () => {

  return `/api/v1/setup`
}

export const createFirstAdministrator = async (createFirstAdministratorBody: CreateFirstAdministratorBody, options?: RequestInit): Promise<CreateFirstAdministrator200> => {

  return send<CreateFirstAdministrator200>(getCreateFirstAdministratorUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      createFirstAdministratorBody,)
  }
);}

/**
 * @summary The views of one list that are shared with the caller's profile
 */
export const getListSharedViewsUrl = (entity: string,) => {

  return `/api/v1/shared-views/${entity}`
}

export const listSharedViews = async (entity: string, options?: RequestInit): Promise<ListSharedViews200> => {

  return send<ListSharedViews200>(getListSharedViewsUrl(entity),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Give every account of a profile a view, in place of the one of that name
 */
export const getShareViewUrl = (entity: string,) => {

  return `/api/v1/shared-views/${entity}`
}

export const shareView = async (entity: string,
    shareViewBody: ShareViewBody, options?: RequestInit): Promise<ShareView200> => {

  return send<ShareView200>(getShareViewUrl(entity),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      shareViewBody,)
  }
);}

/**
 * @summary Take a view away from its profile
 */
export const getUnshareViewUrl = (entity: string,
    id: number,) => {

  return `/api/v1/shared-views/${entity}/${id}`
}

export const unshareView = async (entity: string,
    id: number, options?: RequestInit): Promise<UnshareView200> => {

  return send<UnshareView200>(getUnshareViewUrl(entity,id),
  {
    ...options,
    method: 'DELETE'

  }
);}

/**
 * A registered address gets the same answer, with an id that no account has, and its owner is mailed.
 * @summary Create a Pending account, and mail the link that verifies the address
 */
export const getSignUpUrl = (params?: SignUpParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/user/signup?${stringifiedParams}` : `/api/v1/user/signup`
}

export const signUp = async (signUpBody: SignUpBodyOne | SignUpBodyTwo,
    params?: SignUpParams, options?: RequestInit): Promise<SignUp200> => {

  return send<SignUp200>(getSignUpUrl(params),
  {
    ...options,
    method: 'POST'
    ,
    body: JSON.stringify(
      signUpBody,)
  }
);}

/**
 * @summary Make a Pending account Active, with its mailed token and the password chosen at sign-up
 */
export const getVerifyEmailUrl = () => {

  return `/api/v1/verify-email`
}

export const verifyEmail = async (verifyEmailBody: VerifyEmailBody, options?: RequestInit): Promise<VerifyEmail200> => {

  return send<VerifyEmail200>(getVerifyEmailUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      verifyEmailBody,)
  }
);}

/**
 * @summary A token that opens the WebSocket at /socket/{socketToken}, for the next ten minutes
 */
export const getSocketTokenUrl = () => {

  return `/api/v1/login-session/socket-token`
}

export const socketToken = async ( options?: RequestInit): Promise<SocketToken200> => {

  return send<SocketToken200>(getSocketTokenUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Give a software its public key, as PEM text or as a file. Empty text removes it
 */
export const getAddSoftwareKeyUrl = () => {

  return `/api/v1/add-software-key`
}

export const addSoftwareKey = async (addSoftwareKeyBody: AddSoftwareKeyBodyOne | AddSoftwareKeyBodyTwo, options?: RequestInit): Promise<AddSoftwareKey200> => {

  return send<AddSoftwareKey200>(getAddSoftwareKeyUrl(),
  {
    ...options,
    method: 'PUT'
    ,
    body: JSON.stringify(
      addSoftwareKeyBody,)
  }
);}

/**
 * @summary Which software is assigned to which platform
 */
export const getListSoftwarePlatformsUrl = (params?: ListSoftwarePlatformsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/softwares-platform?${stringifiedParams}` : `/api/v1/softwares-platform`
}

export const listSoftwarePlatforms = async (params?: ListSoftwarePlatformsParams, options?: RequestInit): Promise<ListSoftwarePlatforms200> => {

  return send<ListSoftwarePlatforms200>(getListSoftwarePlatformsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Replace the platforms of a software
 */
export const getAssignPlatformsUrl = () => {

  return `/api/v1/softwares-platform`
}

export const assignPlatforms = async (assignPlatformsBody: AssignPlatformsBody, options?: RequestInit): Promise<AssignPlatforms200> => {

  return send<AssignPlatforms200>(getAssignPlatformsUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      assignPlatformsBody,)
  }
);}

/**
 * @summary Change the submodule whose id is in the body
 */
export const getUpdateSubmoduleByBodyUrl = () => {

  return `/api/v1/software-submodules`
}

export const updateSubmoduleByBody = async (updateSubmoduleByBodyBody: UpdateSubmoduleByBodyBody, options?: RequestInit): Promise<UpdateSubmoduleByBody200> => {

  return send<UpdateSubmoduleByBody200>(getUpdateSubmoduleByBodyUrl(),
  {
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      updateSubmoduleByBodyBody,)
  }
);}

/**
 * @summary How many clients and how much software the caller may read
 */
export const getCountClientsAndSoftwareUrl = () => {

  return `/api/v1/dashboard/clients-softwares/total-count`
}

export const countClientsAndSoftware = async ( options?: RequestInit): Promise<CountClientsAndSoftware200> => {

  return send<CountClientsAndSoftware200>(getCountClientsAndSoftwareUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary For each software that is assigned, to how many clients; most first
 */
export const getClientsBySoftwareUrl = () => {

  return `/api/v1/dashboard/software/total-clients`
}

export const clientsBySoftware = async ( options?: RequestInit): Promise<ClientsBySoftware200> => {

  return send<ClientsBySoftware200>(getClientsBySoftwareUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary For each software that was downloaded, how often; most first
 */
export const getDownloadsBySoftwareUrl = () => {

  return `/api/v1/dashboard/software/total-download-requests`
}

export const downloadsBySoftware = async ( options?: RequestInit): Promise<DownloadsBySoftware200> => {

  return send<DownloadsBySoftware200>(getDownloadsBySoftwareUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Whether an address is a registered platform's, and whether people may sign up there
 */
export const getVerifyPlatformUrl = (params?: VerifyPlatformParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/client-platform/verify?${stringifiedParams}` : `/api/v1/client-platform/verify`
}

export const verifyPlatform = async (params?: VerifyPlatformParams, options?: RequestInit): Promise<VerifyPlatform200> => {

  return send<VerifyPlatform200>(getVerifyPlatformUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The users who belong to the software `id`. It takes the other parameters of the users list too.
 */
export const getListPlatformUsersUrl = (params: ListPlatformUsersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/client-platform/list-of-platform-users?${stringifiedParams}` : `/api/v1/client-platform/list-of-platform-users`
}

export const listPlatformUsers = async (params: ListPlatformUsersParams, options?: RequestInit): Promise<ListPlatformUsers200> => {

  return send<ListPlatformUsers200>(getListPlatformUsersUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary An access code for a platform, for an account that is signed in already
 */
export const getMintAccessCodeUrl = () => {

  return `/api/v1/sso/code`
}

export const mintAccessCode = async (platformAddress: PlatformAddress, options?: RequestInit): Promise<MintAccessCode200> => {

  return send<MintAccessCode200>(getMintAccessCodeUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      platformAddress,)
  }
);}

/**
 * @summary A token for one platform alone, to append to its address
 */
export const getMintPlatformTokenUrl = () => {

  return `/api/v1/sso/token`
}

export const mintPlatformToken = async (platformAddress: PlatformAddress, options?: RequestInit): Promise<MintPlatformToken200> => {

  return send<MintPlatformToken200>(getMintPlatformTokenUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      platformAddress,)
  }
);}

/**
 * @summary A platform's server trades an access code, once and within 60 seconds, for the user and a token
 */
export const getExchangeAccessCodeUrl = () => {

  return `/api/v1/sso/exchange`
}

export const exchangeAccessCode = async (exchangeAccessCodeBody: ExchangeAccessCodeBody, options?: RequestInit): Promise<ExchangeAccessCode200> => {

  return send<ExchangeAccessCode200>(getExchangeAccessCodeUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      exchangeAccessCodeBody,)
  }
);}

/**
 * @summary Whose a platform's token is, while the login behind it lasts. Compare `redirect_uri` with your own.
 */
export const getCheckPlatformTokenUrl = (params: CheckPlatformTokenParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/redirect-token-validity?${stringifiedParams}` : `/api/v1/redirect-token-validity`
}

export const checkPlatformToken = async (params: CheckPlatformTokenParams, options?: RequestInit): Promise<CheckPlatformToken200> => {

  return send<CheckPlatformToken200>(getCheckPlatformTokenUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The JSON Web Key Set that verifies a platform's token
 */
export const getPlatformKeysUrl = () => {

  return `/api/v1/sso/keys`
}

export const platformKeys = async ( options?: RequestInit): Promise<KeySet> => {

  return send<KeySet>(getPlatformKeysUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Begin a sign-in at the identity provider
 */
export const getStartStaffSignInUrl = () => {

  return `/api/v1/staff-sign-in/start`
}

export const startStaffSignIn = async ( options?: RequestInit): Promise<StartStaffSignIn200> => {

  return send<StartStaffSignIn200>(getStartStaffSignInUrl(),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Begin a sign-in that links the caller's own account to the identity provider
 */
export const getStartStaffLinkUrl = () => {

  return `/api/v1/staff-sign-in/link`
}

export const startStaffLink = async (startStaffLinkBody: StartStaffLinkBody, options?: RequestInit): Promise<StartStaffLink200> => {

  return send<StartStaffLink200>(getStartStaffLinkUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      startStaffLinkBody,)
  }
);}

/**
 * @summary Sign in with the identity provider's answer
 */
export const getFinishStaffSignInUrl = (params?: FinishStaffSignInParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/staff-sign-in/finish?${stringifiedParams}` : `/api/v1/staff-sign-in/finish`
}

export const finishStaffSignIn = async (finishStaffSignInBody: FinishStaffSignInBody,
    params?: FinishStaffSignInParams, options?: RequestInit): Promise<FinishStaffSignIn200> => {

  return send<FinishStaffSignIn200>(getFinishStaffSignInUrl(params),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      finishStaffSignInBody,)
  }
);}

/**
 * @summary Let a sign-in with this account's verified address link it, within seven days
 */
export const getApproveStaffLinkUrl = (id: number,) => {

  return `/api/v1/user/${id}/staff-link`
}

export const approveStaffLink = async (id: number, options?: RequestInit): Promise<ApproveStaffLink200> => {

  return send<ApproveStaffLink200>(getApproveStaffLinkUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Take an account's link to the identity provider away, or its approval
 */
export const getRemoveStaffLinkUrl = (id: number,) => {

  return `/api/v1/user/${id}/staff-link`
}

export const removeStaffLink = async (id: number, options?: RequestInit): Promise<RemoveStaffLink200> => {

  return send<RemoveStaffLink200>(getRemoveStaffLinkUrl(id),
  {
    ...options,
    method: 'DELETE'

  }
);}

/**
 * @summary Send the collector a test message
 */
export const getTestSyslogSettingUrl = (id: number,) => {

  return `/api/v1/sysLogSetting/${id}/test`
}

export const testSyslogSetting = async (id: number, options?: RequestInit): Promise<TestSyslogSetting200> => {

  return send<TestSyslogSetting200>(getTestSyslogSettingUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Health check
 */
export const getCheckServerUrl = () => {

  return `/api/v1/check-server`
}

export const checkServer = async ( options?: RequestInit): Promise<CheckServer200> => {

  return send<CheckServer200>(getCheckServerUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary This description
 */
export const getApiDescriptionUrl = () => {

  return `/api/v1/openapi.json`
}

export const apiDescription = async ( options?: RequestInit): Promise<ApiDescription200> => {

  return send<ApiDescription200>(getApiDescriptionUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The roles
 */
export const getListRolesUrl = (params?: ListRolesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/role?${stringifiedParams}` : `/api/v1/role`
}

export const listRoles = async (params?: ListRolesParams, options?: RequestInit): Promise<ListRoles200> => {

  return send<ListRoles200>(getListRolesUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The caller's long tasks that are running
 */
export const getOwnTasksUrl = () => {

  return `/api/v1/tasks`
}

export const ownTasks = async ( options?: RequestInit): Promise<OwnTasks200> => {

  return send<OwnTasks200>(getOwnTasksUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary One of the caller's long tasks, until a day after its end
 */
export const getReadTaskUrl = (id: number,) => {

  return `/api/v1/tasks/${id}`
}

export const readTask = async (id: number, options?: RequestInit): Promise<ReadTask200> => {

  return send<ReadTask200>(getReadTaskUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Asks a stoppable task to take no further step
 */
export const getStopTaskUrl = (id: number,) => {

  return `/api/v1/tasks/${id}/stop`
}

export const stopTask = async (id: number, options?: RequestInit): Promise<StopTask200> => {

  return send<StopTask200>(getStopTaskUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary The users assigned to a therapist, who is the caller unless named
 */
export const getTherapistUsersUrl = (params?: TherapistUsersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/therapists/data?${stringifiedParams}` : `/api/v1/therapists/data`
}

export const therapistUsers = async (params?: TherapistUsersParams, options?: RequestInit): Promise<TherapistUsers200> => {

  return send<TherapistUsers200>(getTherapistUsersUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary How many users a therapist has, by status, and how many journal entries they have written
 */
export const getTherapistCountsUrl = (params?: TherapistCountsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/therapists/dashboardcounts?${stringifiedParams}` : `/api/v1/therapists/dashboardcounts`
}

export const therapistCounts = async (params?: TherapistCountsParams, options?: RequestInit): Promise<TherapistCounts200> => {

  return send<TherapistCounts200>(getTherapistCountsUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The caller's own chats, their messages and those of them that are unread
 */
export const getTherapistChatCountsUrl = () => {

  return `/api/v1/therapists/chatdashboardcounts`
}

export const therapistChatCounts = async ( options?: RequestInit): Promise<TherapistChatCounts200> => {

  return send<TherapistChatCounts200>(getTherapistChatCountsUrl(),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary End a service token for good, and keep its record
 */
export const getRevokeServiceTokenUrl = (id: number,) => {

  return `/api/v1/service-token/${id}/revoke`
}

export const revokeServiceToken = async (id: number, options?: RequestInit): Promise<RevokeServiceToken200> => {

  return send<RevokeServiceToken200>(getRevokeServiceTokenUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary A signed URL at which a browser downloads an export. It needs the entity's export permission.
 */
export const getCreateExportLinkUrl = () => {

  return `/api/v1/exports`
}

export const createExportLink = async (createExportLinkBody: CreateExportLinkBody, options?: RequestInit): Promise<CreateExportLink200> => {

  return send<CreateExportLink200>(getCreateExportLinkUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      createExportLinkBody,)
  }
);}

/**
 * @summary How far the download of one's own export is
 */
export const getExportProgressUrl = (id: number,) => {

  return `/api/v1/exports/${id}`
}

export const exportProgress = async (id: number, options?: RequestInit): Promise<ExportProgress200> => {

  return send<ExportProgress200>(getExportProgressUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary An export, at its signed URL
 */
export const getDownloadExportUrl = (id: number,
    params: DownloadExportParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/exports/${id}/file?${stringifiedParams}` : `/api/v1/exports/${id}/file`
}

export const downloadExport = async (id: number,
    params: DownloadExportParams, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getDownloadExportUrl(id,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * A nested list's parent narrows it, as in `?softwareId=5`.
 * @summary An entity's deleted records, for whoever may read and delete them
 */
export const getListTrashUrl = (entity: string,
    params?: ListTrashParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/trash/${entity}?${stringifiedParams}` : `/api/v1/trash/${entity}`
}

export const listTrash = async (entity: string,
    params?: ListTrashParams, options?: RequestInit): Promise<ListTrash200> => {

  return send<ListTrash200>(getListTrashUrl(entity,params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Deletes a record in the trash for good, with its files
 */
export const getDeleteFromTrashUrl = (entity: string,
    id: number,) => {

  return `/api/v1/trash/${entity}/${id}`
}

export const deleteFromTrash = async (entity: string,
    id: number, options?: RequestInit): Promise<DeleteFromTrash200> => {

  return send<DeleteFromTrash200>(getDeleteFromTrashUrl(entity,id),
  {
    ...options,
    method: 'DELETE'

  }
);}

/**
 * @summary Restores a record under its id, with its files. It needs the permission to create as well.
 */
export const getRestoreFromTrashUrl = (entity: string,
    id: number,) => {

  return `/api/v1/trash/${entity}/${id}/restore`
}

export const restoreFromTrash = async (entity: string,
    id: number, options?: RequestInit): Promise<RestoreFromTrash200> => {

  return send<RestoreFromTrash200>(getRestoreFromTrashUrl(entity,id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary What refers to a record, among the rows that the caller may read
 */
export const getRecordUsageUrl = (entity: string,
    id: number,) => {

  return `/api/v1/usage/${entity}/${id}`
}

export const recordUsage = async (entity: string,
    id: number, options?: RequestInit): Promise<RecordUsage200> => {

  return send<RecordUsage200>(getRecordUsageUrl(entity,id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary Mail a new link to an account that is Pending or has no password
 */
export const getResendUserLinkUrl = (id: number,) => {

  return `/api/v1/user/${id}/resend`
}

export const resendUserLink = async (id: number, options?: RequestInit): Promise<ResendUserLink200> => {

  return send<ResendUserLink200>(getResendUserLinkUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Sign an account out everywhere
 */
export const getEndUserLoginsUrl = (id: number,) => {

  return `/api/v1/user/${id}/end-logins`
}

export const endUserLogins = async (id: number, options?: RequestInit): Promise<EndUserLogins200> => {

  return send<EndUserLogins200>(getEndUserLoginsUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Take every second factor from another account, and sign it out
 */
export const getResetUserFactorsUrl = (id: number,) => {

  return `/api/v1/user/${id}/reset-second-factor`
}

export const resetUserFactors = async (id: number, options?: RequestInit): Promise<ResetUserFactors200> => {

  return send<ResetUserFactors200>(getResetUserFactorsUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary A version's build, whole or by range, for a person or a client's machine
 */
export const getDownloadVersionUrl = (id: number,) => {

  return `/api/v1/version/download/${id}`
}

export const downloadVersion = async (id: number, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getDownloadVersionUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary A submodule version's build, whole or by range, for a person or a client's machine
 */
export const getDownloadSubmoduleVersionUrl = (id: number,) => {

  return `/api/v1/submodule-version/download/${id}`
}

export const downloadSubmoduleVersion = async (id: number, options?: RequestInit): Promise<Blob> => {

  return send<Blob>(getDownloadSubmoduleVersionUrl(id),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary The latest version of a software or a submodule for a machine's platform
 */
export const getLatestVersionUrl = (params?: LatestVersionParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/v1/latest-version?${stringifiedParams}` : `/api/v1/latest-version`
}

export const latestVersion = async (params?: LatestVersionParams, options?: RequestInit): Promise<LatestVersion200> => {

  return send<LatestVersion200>(getLatestVersionUrl(params),
  {
    ...options,
    method: 'GET'

  }
);}

/**
 * @summary A machine reports the version or the submodule version that it has installed
 */
export const getReportInstallUrl = () => {

  return `/api/v1/install-software`
}

export const reportInstall = async (reportInstallBody: ReportInstallBody, options?: RequestInit): Promise<ReportInstall200> => {

  return send<ReportInstall200>(getReportInstallUrl(),
  {
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reportInstallBody,)
  }
);}

/**
 * @summary Send the receiver a test message, and wait for its answer
 */
export const getTestWebhookUrl = (id: number,) => {

  return `/api/v1/webhook/${id}/test`
}

export const testWebhook = async (id: number, options?: RequestInit): Promise<TestWebhook200> => {

  return send<TestWebhook200>(getTestWebhookUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Replace the secret, and answer with the new one
 */
export const getReplaceWebhookSecretUrl = (id: number,) => {

  return `/api/v1/webhook/${id}/secret`
}

export const replaceWebhookSecret = async (id: number, options?: RequestInit): Promise<ReplaceWebhookSecret200> => {

  return send<ReplaceWebhookSecret200>(getReplaceWebhookSecretUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}

/**
 * @summary Send a message again, or a waiting one now
 */
export const getResendDeliveryUrl = (id: number,) => {

  return `/api/v1/webhook-delivery/${id}/resend`
}

export const resendDelivery = async (id: number, options?: RequestInit): Promise<ResendDelivery200> => {

  return send<ResendDelivery200>(getResendDeliveryUrl(id),
  {
    ...options,
    method: 'POST'

  }
);}
