import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { ALIASES } from './src/engine/tools/aliases.ts';

const timeouts = { testTimeout: 60_000, hookTimeout: 120_000 };
const api = { include: ['tests/api/**/*.test.ts', 'src/modules/*/tests/*.test.ts'], isolate: false, ...timeouts };

export default defineConfig({
  cacheDir: '.cache/vitest',
  resolve: { alias: ALIASES },
  test: {
    // By default Vitest leaves a core idle, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,scripts,tests/unit}/**/*.test.{ts,tsx}'],
          exclude: ['src/modules/*/tests/**'],
          ...timeouts,
        },
      },
      { extends: true, test: { name: 'sqlite', ...api } },
      {
        extends: true,
        test: {
          name: 'postgres',
          ...api,
          env: { TEST_DATABASE: 'postgres' },
          globalSetup: 'tests/support/postgres.ts',
          setupFiles: 'tests/support/skip-without-postgres.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'production',
          include: ['tests/production/**/*.test.ts'],
          isolate: false,
          ...timeouts,
          testTimeout: 120_000,
          globalSetup: ['tests/support/postgres.ts', 'tests/support/s3.ts'],
        },
      },
    ],
  },
});
