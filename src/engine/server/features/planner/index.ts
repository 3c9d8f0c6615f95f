import type { Feature } from '../../core/feature';

/** Runs as a write, so that it never lands in the middle of another's transaction. */
export const planner: Feature = {
  jobs: [{ name: 'planner-statistics', everySeconds: 600, run: ({ store }) => store.write(store.analyze, 'apart') }],
};
