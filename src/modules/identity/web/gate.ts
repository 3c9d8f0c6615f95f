import { factors } from './factors/gate';
import { passwords } from './passwords/gate';
import { session } from './session/gate';
import { setup } from './setup/gate';
import { signup } from './signup/gate';

export type { UserHooks } from './hooks';
export { GateActions } from './links/GateActions';
export { gateway } from './session/gateway';

export default { factors, passwords, session, setup, signup };
