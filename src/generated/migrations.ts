// Generated from openapi/ by `npm run generate`. Do not edit.
import type { Migration } from '../contract/storage';
import steps0 from '../server/store/migrations/20261225115436_initial.json';

export const migrations = [
  { name: '20261225115436_initial', steps: steps0 },
] as unknown as Migration[];
