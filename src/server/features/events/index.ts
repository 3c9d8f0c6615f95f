import type { Feature } from '../../core/feature';

export const events: Feature = {};
