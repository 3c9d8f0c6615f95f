import { beforeEach } from 'vitest';

beforeEach(({ skip }) => skip(!process.env.TEST_POSTGRES_URL, 'PostgreSQL is not installed'));
