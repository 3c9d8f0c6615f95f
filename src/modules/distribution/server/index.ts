export { hasExpired, usableSoftware } from './clients/assigned';
export { isMachine } from './clients/machine';

