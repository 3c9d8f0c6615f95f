/** A score is shown as a percentage with two decimals, so a bound also takes in the scores that round to it. */
type Side = 'from' | 'to';

const HALF_A_STEP = 0.005;

export const boundOfPercentage = (percentage: number, side: Side): number =>
  Number(((percentage + (side === 'from' ? -HALF_A_STEP : HALF_A_STEP)) / 100).toFixed(8));

export function percentageOfBound(bound: number, side: Side): number {
  const steps = Number((bound * 10_000).toFixed(4));
  return (side === 'from' ? Math.ceil(steps) : Math.floor(steps)) / 100 || 0;
}
