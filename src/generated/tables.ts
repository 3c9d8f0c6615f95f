// Generated from openapi/ by `npm run generate`. Do not edit.
import type { Generated } from 'kysely';

export interface Tables {
  bodySensation: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  client: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    name: string;
    description: string | null;
    isFreeze: Generated<boolean>;
    whitelistEnabled: Generated<boolean>;
    apiKeyValidity: Generated<number>;
    apiKeyExpiresAt: string | null;
    previousKeyExpiresAt: string | null;
    apiKeyDigest: string | null;
    sealedKey: string | null;
    sealedPreviousKey: string | null;
    __search: Generated<string>;
    name__key: Generated<string>;
  };
  client__softwareIds: {
    id: Generated<number>;
    ownerId: number;
    targetId: number | null;
  };
  client__submoduleIds: {
    id: Generated<number>;
    ownerId: number;
    targetId: number | null;
  };
  emotion: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  gallery: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  mlScan: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    fileName: string;
    finalResult: "Clean" | "Potentially Malicious" | "Malicious" | null;
    companyName: string | null;
    productName: string | null;
    malwareName: string | null;
    sigScanResult: number | null;
    mlResult: number | null;
    mlScore: number | null;
    sha256: string | null;
    sha1: string | null;
    md5: string | null;
    clientId: number | null;
    __search: Generated<string>;
    fileName__key: Generated<string>;
    companyName__key: Generated<string>;
    productName__key: Generated<string>;
    malwareName__key: Generated<string>;
  };
  perception: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  permissionProfile: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    name: string;
    builtIn: "administrator" | "editor" | "auditor" | "client" | "therapist" | "user" | null;
    scope: Generated<"own" | "assigned" | "client" | "all">;
    permissions: string | null;
    __search: Generated<string>;
    name__key: Generated<string>;
  };
  platform: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    name: string;
    architecture: Generated<string>;
    __search: Generated<string>;
    name__key: Generated<string>;
    architecture__key: Generated<string>;
  };
  secondEmotion: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    emotionId: number;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  software: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    name: string;
    description: string | null;
    code: string | null;
    type: string | null;
    guid: string;
    clientId: number | null;
    expiryDate: string | null;
    redirectUrl: string | null;
    allowSignup: Generated<boolean>;
    publicKey: string | null;
    __search: Generated<string>;
    name__key: Generated<string>;
    code__key: Generated<string>;
    type__key: Generated<string>;
    guid__key: Generated<string>;
    redirectUrl__key: Generated<string>;
  };
  software__platformIds: {
    id: Generated<number>;
    ownerId: number;
    targetId: number | null;
  };
  submodule: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    softwareId: number;
    name: string;
    description: string;
    platformId: number | null;
    __search: Generated<string>;
    name__key: Generated<string>;
  };
  systemEvent: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    user: string | null;
    action: string;
    category: string;
    description: string;
    performedOn: string | null;
    objectId: number | null;
    ipaddress: string | null;
    changes: string | null;
    erasedAt: string | null;
    salt: string | null;
    seal: string | null;
    __search: Generated<string>;
    user__key: Generated<string>;
    action__key: Generated<string>;
    category__key: Generated<string>;
    performedOn__key: Generated<string>;
    ipaddress__key: Generated<string>;
  };
  thirdEmotion: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    secondEmotionId: number;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  user: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    firstName: string;
    lastName: string;
    email: string;
    phoneNumber: string | null;
    avatar: string | null;
    roleId: Generated<1 | 2 | 3 | 4>;
    profileId: number | null;
    clientId: number | null;
    therapistId: number | null;
    iterationCount: Generated<number>;
    passwordHash: string | null;
    active: Generated<boolean>;
    isBlocked: Generated<boolean>;
    language: "en" | "ru" | null;
    encryption: boolean | null;
    publicKey: string | null;
    __search: Generated<string>;
    firstName__key: Generated<string>;
    lastName__key: Generated<string>;
    email__key: Generated<string>;
  };
  video: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    description: string | null;
    image: string | null;
    video: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  whatICanDo: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  whatINeed: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  whitelistedIp: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    clientId: number;
    ipaddress: string;
    __search: Generated<string>;
  };
  withWhomOrWhat: {
    id: Generated<number>;
    creatorId: number | null;
    createdAt: string;
    updatedAt: string;
    title: string;
    description: string | null;
    image: string | null;
    __search: Generated<string>;
    title__key: Generated<string>;
  };
  attempt: {
    id: Generated<number>;
    key: string;
    expiresAt: string;
  };
  eventLink: {
    id: Generated<number>;
    at: string;
    actorId: number | null;
    action: string;
    category: string;
    objectType: string | null;
    objectId: number | null;
    digest: string;
    hash: string;
  };
  keyring: {
    id: Generated<number>;
    name: string;
    sealed: string;
  };
  login: {
    id: Generated<number>;
    userId: number;
    ipaddress: string | null;
    userAgent: string | null;
    createdAt: string;
    lastActiveAt: string;
    expiresAt: string;
    confirmedAt: string | null;
    mustEnrol: boolean | null;
  };
  mailedLink: {
    id: Generated<number>;
    type: "set-request" | "reset-request" | "verify-request" | "invitation";
    tokenHash: string;
    email: string;
    userId: number | null;
    therapistId: number | null;
    expiresAt: string;
    used: Generated<boolean>;
  };
  pendingProof: {
    id: Generated<number>;
    userId: number;
    slot: string;
    sealed: string;
    expiresAt: string;
  };
  queuedMessage: {
    id: Generated<number>;
    channel: "mail" | "sms";
    sealed: string;
    attempts: number;
    dueAt: string;
    expiresAt: string | null;
  };
  recoveryCode: {
    id: Generated<number>;
    userId: number;
    digest: string;
  };
  secondFactor: {
    id: Generated<number>;
    userId: number;
    otp: Generated<boolean>;
    sms: Generated<boolean>;
    u2f: Generated<boolean>;
    defaultMethod: number | null;
    otpSecret: string | null;
    otpStep: number | null;
    phone: string | null;
  };
  securityKey: {
    id: Generated<number>;
    userId: number;
    devicename: string;
    credentialId: string;
    publicKey: string;
    counter: number;
    transports: string;
    createdAt: string;
    lastUsedAt: string | null;
  };
  storedFile: {
    id: Generated<number>;
    key: string;
  };
  trash: {
    id: Generated<number>;
    entity: string;
    recordId: number;
    title: string;
    content: string;
    fileKeys: string | null;
    deletedBy: number | null;
    deletedAt: string;
  };
}
