import type { Feature } from 'haven-console/server';
import { fillDemo } from './demo';

/** The content modules need no code of their own, only samples. */
export const content: Feature = { demo: { order: 10, fill: fillDemo } };
