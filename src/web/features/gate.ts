export { session } from './session/gate';
export { setup } from './setup/gate';
