import type { Feature } from '../../shell/feature';
import { Bell } from './Bell';

export const notifications: Feature = { header: [Bell] };
