import type { Feature } from '../../core/feature';
import { readingRulesFrom } from '../../resource/readings';

export const readings: Feature = { rulesFrom: readingRulesFrom };
