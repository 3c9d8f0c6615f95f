import type { Feature } from '../../core/feature';
import { actorOfApiKey } from './machine';
import { clientRules } from './rules';

export const clients: Feature = { rules: [clientRules], authenticators: { apiKey: actorOfApiKey } };
