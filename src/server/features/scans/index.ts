import type { Feature } from '../../core/feature';
import { scanRules } from './rules';

export const scans: Feature = { rules: [scanRules] };
