import { expect, test } from 'vitest';
import { dueAt } from './runs';

const at = (day, hour, minute = 0) => new Date(2030, 0, day, hour, minute);

test.each([
  ['a stored one is followed at the next time', '30 2 * * *', 'a.age', at(11, 2, 30)],
  ['a failed one is tried again after an hour', '30 2 * * *', null, at(10, 3, 30)],
  ['or sooner, by the schedule', '*/10 * * * *', null, at(10, 2, 40)],
])('%s', (_name, schedule, file, due) => {
  expect(new Date(dueAt(schedule, { startedAt: at(10, 2, 30).toISOString(), file }))).toEqual(due);
});
