import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 60_000, hookTimeout: 120_000 };
const api = { include: ['tests/api/**/*.test.ts'], isolate: false, ...timeouts };

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    projects: [
      { test: { name: 'unit', include: ['{src,scripts}/**/*.test.{ts,tsx}'], ...timeouts } },
      { test: { name: 'sqlite', ...api } },
      {
        test: {
          name: 'postgres',
          ...api,
          env: { TEST_DATABASE: 'postgres' },
          globalSetup: 'tests/support/postgres.ts',
          setupFiles: 'tests/support/skip-without-postgres.ts',
        },
      },
      {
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
