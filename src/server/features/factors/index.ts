import type { Feature } from '../../core/feature';

export { resetFactors, usersWithFactor } from './state';

export const factors: Feature = {};
