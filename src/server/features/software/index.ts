import type { Feature } from '../../core/feature';
import { softwareRules } from './rules';

export const software: Feature = { rules: [softwareRules] };
