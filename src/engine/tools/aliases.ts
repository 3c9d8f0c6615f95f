import { resolve } from 'node:path';

/** The two entries of the package that are each project's own generated files. */
export const ALIASES = {
  'haven-console/client': resolve('src/generated/client.ts'),
  'haven-console/roles': resolve('src/generated/roles.ts'),
};
