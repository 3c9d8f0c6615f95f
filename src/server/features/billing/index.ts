import type { Feature } from '../../core/feature';

export { billingStatusOf } from './status';

export const billing: Feature = {};
