export { STATUS_FILTERS } from './account-status';
