import { factors } from './factors/gate';
import { passwords } from './passwords/gate';
import { personalData } from './personal-data/gate';
import { session } from './session/gate';
import { setup } from './setup/gate';
import { signup } from './signup/gate';

export type { UserHooks } from './hooks';
export { BackToLogin, GateActions } from './links/GateActions';
export { gateway, gatewaySearch } from './session/gateway';
export { goOnWith, iterationsOf, travelling } from './session/sign-in';

export default { factors, passwords, personalData, session, setup, signup };
