export { dashboard } from './dashboard';
export { socket } from './socket';
