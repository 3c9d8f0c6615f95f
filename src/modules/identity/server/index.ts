export { notify } from './notifications/notify';
export { DEFAULT_PROFILES, profileRights, rightsOf, type Profile } from './profiles/rights';
export { actorOfAccount, actorOfLogin } from './session/accounts';
export type { Credential } from './session/credential';
export type { Gateway } from './session/finish';
export { ownAccount } from './session/logins';
export { asDemoAccount, demoEmail } from './setup/demo-accounts';
export { readableAccounts } from './users/readable-accounts';

