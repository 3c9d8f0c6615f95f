import { attention } from './attention';
import { factors } from './factors';
import { limits } from './limits';
import { links } from './links';
import { messages } from './messages';
import { notifications } from './notifications';
import { passwords } from './passwords';
import { personalData } from './personal-data';
import { preferences } from './preferences';
import { sharedViews } from './preferences/shared-views';
import { profiles } from './profiles';
import { session } from './session';
import { setup } from './setup';
import { signup } from './signup';
import { users } from './users';
import { settings } from './settings';

export { expiringSoon, listedConcern, type Concern } from './attention/concern';
export { openChallenge } from './factors/challenge';
export { demandPassword } from './factors/password';
export { askFeatures, type AccountHooks, type Gateway, type OtherWay } from './hooks';
export { revokeLinks } from './links/tokens';
export { notify } from './notifications/notify';
export { pagesOf, partField, tablePart, type PersonalPart } from './personal-data/parts';
export { covers, profileRights, rightsOf, type Profile } from './profiles/rights';
export { actorOfAccount, actorOfLogin } from './session/accounts';
export type { Credential } from './session/credential';
export { accessEvent } from './session/events';
export { demandActive, finishSignIn } from './session/finish';
export { endLogins, findAccount, ownAccount } from './session/logins';
export { isUnverifiedSignup } from './signup/pending';
export { asDemoAccount, demoEmail, demoPerson, updateDemoGroup } from './setup/demo-accounts';
export { readableAccounts } from './users/readable-accounts';
export { demandStanding } from './users/rights';

export default {
  attention,
  factors,
  limits,
  links,
  messages,
  notifications,
  passwords,
  personalData,
  preferences,
  sharedViews,
  profiles,
  session,
  setup,
  signup,
  users,
  settings,
};
