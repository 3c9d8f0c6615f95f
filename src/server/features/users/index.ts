import type { Feature } from '../../core/feature';
import { credentials } from './credentials';
import { presentation } from './presentation';

export const users: Feature = { rules: [credentials, presentation] };
