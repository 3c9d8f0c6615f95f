import { expect, test } from 'vitest';
import { mlVerdictOf } from '../../contract/scan-verdict';
import { boundOfPercentage, percentageOfBound } from './score';

test.each([0, 0.00004, 0.07, 0.89996, 0.9, 0.90004, 0.97314, 1])(
  'the score %s is found by what it shows',
  (mlScore) => {
    const shown = Number(/([\d.]+)%/.exec(mlVerdictOf({ mlScore }))?.[1]);
    const [from, to] = [boundOfPercentage(shown, 'from'), boundOfPercentage(shown, 'to')];
    expect(from <= mlScore && mlScore <= to).toBe(true);
    expect([percentageOfBound(from, 'from'), percentageOfBound(to, 'to')]).toEqual([shown, shown]);
  },
);
