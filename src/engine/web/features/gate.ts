export { factors } from './factors/gate';
export { journal } from './journal/gate';
export { passwords } from './passwords/gate';
export { publicPages } from './public-pages/gate';
export { session } from './session/gate';
export { setup } from './setup/gate';
export { signup } from './signup/gate';
export { sso } from './sso/gate';
