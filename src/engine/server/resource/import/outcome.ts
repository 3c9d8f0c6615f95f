import { Failure } from '../../core/failure';
import { MAX_PROBLEMS, type Problem } from './problems';

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}

export const issuesOf = ({ issues, message }: Failure): Problem[] => (issues.length > 0 ? issues : [{ msg: message }]);

/** What saving some rows has come to. */
export class Outcome {
  created = 0;
  updated = 0;
  unchanged = 0;
  readonly problems: Problem[] = [];
  /** The HTTP statuses of the refusals that writing met. */
  readonly statuses = new Set<number>();

  get isClean(): boolean {
    return this.problems.length === 0;
  }

  get isHopeless(): boolean {
    return this.problems.length > MAX_PROBLEMS;
  }

  add(other: Outcome): this {
    this.created += other.created;
    this.updated += other.updated;
    this.unchanged += other.unchanged;
    this.problems.push(...other.problems);
    for (const status of other.statuses) this.statuses.add(status);
    return this;
  }
}
