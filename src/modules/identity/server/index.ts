import { attention } from './attention';
import { factors } from './factors';
import { limits } from './limits';
import { links } from './links';
import { messages } from './messages';
import { notifications } from './notifications';
import { passwords } from './passwords';
import { preferences } from './preferences';
import { profiles } from './profiles';
import { session } from './session';
import { setup } from './setup';
import { signup } from './signup';
import { users } from './users';
import { settings } from './settings';

export { expiringSoon, listedConcern, type Concern } from './attention/concern';
export { askFeatures, type AccountHooks, type Gateway } from './hooks';
export { notify } from './notifications/notify';
export { profileRights, rightsOf, type Profile } from './profiles/rights';
export { actorOfAccount, actorOfLogin } from './session/accounts';
export type { Credential } from './session/credential';
export { ownAccount } from './session/logins';
export { asDemoAccount, demoEmail, demoPerson, updateDemoGroup } from './setup/demo-accounts';
export { readableAccounts } from './users/readable-accounts';

export default {
  attention,
  factors,
  limits,
  links,
  messages,
  notifications,
  passwords,
  preferences,
  profiles,
  session,
  setup,
  signup,
  users,
  settings,
};
