export { PageNumbers } from './session/PageNumbers';
export { Status, userField } from './users/cells';

