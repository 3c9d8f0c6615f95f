import type { Feature } from '../../core/feature';
import { rulesFor } from '../../resource/rules';
import { withQueryOptions } from './query-options';

export const whitelist: Feature = { rules: [rulesFor('whitelistedIp', { listParameters: withQueryOptions })] };
