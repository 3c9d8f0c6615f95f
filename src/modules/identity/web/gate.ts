export { GateActions } from './links/GateActions';
export type { User } from './users/actions';

