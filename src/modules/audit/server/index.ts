export { eraseFromEvents } from './events/erasure';

