import { entityNamed } from '../../../../tests/support/project';
import { afterAll, expect, test, vi } from 'vitest';
import { listParameters } from './list-parameters';

const token = entityNamed('serviceToken');

// The evening before the clocks go forward, when it is already tomorrow in UTC.
vi.stubEnv('TZ', 'America/New_York');
vi.useFakeTimers({ now: new Date('2030-03-10T03:30:00Z'), toFake: ['Date'] });
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  [{ expiryDate_period: 'next:30' }, { expiryDate_gte: '2030-03-09', expiryDate_lte: '2030-04-08' }],
  [{ expiryDate_period: 'lastMonth' }, { expiryDate_gte: '2030-02-01', expiryDate_lte: '2030-02-28' }],
  [{ expiryDate_period: 'past' }, { expiryDate_lte: '2030-03-08' }],
  [
    { createdAt_period: 'next:1' },
    { createdAt_gte: '2030-03-09T05:00:00.000Z', createdAt_lte: '2030-03-11T03:59:59.999Z' },
  ],
  [
    { expiryDate_period: 'thisMonth', expiryDate_gte: '2030-03-20', expiryDate_lte: '2031-01-01' },
    { expiryDate_gte: '2030-03-20', expiryDate_lte: '2030-03-31' },
  ],
  [
    { match: 'any', expiryDate_period: 'future', id_gte: 0, id_lte: 5 },
    { match: 'any', expiryDate_between: ['2030-03-10,'], id_between: ['0,5'] },
  ],
  [{ expiryDate_period: 'next:0' }, { expiryDate_period: 'next:0' }],
  [{ match: 'all', profileId: 1, match_always: ['profileId'], name: '' }, { profileId: 1 }],
])('%j is sent as %j', (filter, sent) => {
  expect(listParameters(token, filter)).toEqual(sent);
});
