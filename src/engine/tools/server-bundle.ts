import type { BuildOptions } from 'esbuild';
import { dependencies } from '../../../package.json';
import { ALIASES } from './aliases';

/** Everything but the native modules is bundled, since npm ignores the `overrides` of an installed package. */
export const SERVER_BUNDLE = {
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  alias: ALIASES,
  external: [...Object.keys(dependencies), 'pg-native'],
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as __require_from } from 'node:module'; const require = __require_from(import.meta.url);",
  },
  logLevel: 'warning',
} satisfies BuildOptions;
