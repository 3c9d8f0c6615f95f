import { expect, test } from 'vitest';
import { ApiError } from './api-error';
import { within, withKey } from './attempts';

test('a key is repeated only for the same call, by the same action, while its outcome is unknown', async () => {
  const [mine, other] = [new Map(), new Map()];
  const keys = [];
  const send = (attempt, body, status?) =>
    within(attempt, () =>
      withKey({ url: '/x', body }, async (key) => {
        keys.push(key);
        if (status !== undefined) throw new ApiError(status, []);
      }),
    ).catch(() => undefined);

  await send(mine, 'a', 0);
  await send(other, 'a');
  await send(mine, 'b', 400);
  await send(mine, 'b', 400);
  await send(mine, 'a', 502);
  await send(mine, 'a');
  await send(mine, 'a');
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 2, 3, 0, 0, 6]);
});
