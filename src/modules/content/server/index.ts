import type { Feature } from 'haven-console/server';
import { fillDemo } from './demo';
import { addDemoPast } from './demo-past';

/** The content modules need no code of their own, only samples. */
const content: Feature = { demo: { order: 10, fill: fillDemo } };

const past: Feature = { demo: { order: 15, fill: addDemoPast } };

export default { content, past };
