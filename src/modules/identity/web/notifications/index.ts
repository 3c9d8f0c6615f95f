import type { Feature } from 'haven-console/web';
import { Bell } from './Bell';

export const notifications: Feature = { header: [Bell] };
