export { dashboard } from './dashboard';
export { passwords } from './passwords';
export { profiles } from './profiles';
export { socket } from './socket';
export { therapists } from './therapists';
export { users } from './users';
export { whitelist } from './whitelist';
