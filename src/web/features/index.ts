export { dashboard } from './dashboard';
export { passwords } from './passwords';
export { socket } from './socket';
