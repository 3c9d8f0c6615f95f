export { factors } from '../../../modules/identity/web/factors/gate';
export { journal } from '../../../modules/wellbeing/web/journal/gate';
export { passwords } from '../../../modules/identity/web/passwords/gate';
export { publicPages } from '../../../modules/wellbeing/web/public-pages/gate';
export { session } from '../../../modules/identity/web/session/gate';
export { setup } from '../../../modules/identity/web/setup/gate';
export { signup } from '../../../modules/identity/web/signup/gate';
export { sso } from '../../../modules/sso/web/gate';
