import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ADMIN } from './api';
import { createDatabase } from './postgres';

export const onPostgres = process.env.TEST_DATABASE === 'postgres' && Boolean(process.env.TEST_POSTGRES_URL);

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'haven-test-'));

/** The settings of a new installation, on the database that this run is for. */
export async function freshEnvironment(overrides = {}, newDatabase = () => createDatabase()) {
  return {
    PORT: '0',
    LOG_LEVEL: 'error',
    RATE_LIMIT: '0',
    DATA_DIR: scratchFolder(),
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    ...(onPostgres &&
      !('DATABASE_URL' in overrides) && {
        DATABASE_URL: await newDatabase(),
        SECRET_KEY: 'a key of thirty-two characters or more',
      }),
    ...overrides,
  };
}
