import type { Field } from '../../contract/catalog';
import type { Issue } from '../../contract/kinds/kind';

/** A call that failed. Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly issues: Issue[],
    /** What to look for in the server's log. */
    public requestId?: string,
    /** The fields that its issues may name. */
    public fields: Field[] = [],
  ) {
    super(issues[0]?.msg);
  }

  /** The same failure, with only these of its issues. */
  about(issues: Issue[]): ApiError {
    return new ApiError(this.status, issues, this.requestId, this.fields);
  }
}

export const isAbort = (error: unknown): boolean => error instanceof Error && error.name === 'AbortError';

/** The same call may well succeed later: the connection, or something behind the server, is down or full. */
export const isOutage = (error: unknown): boolean =>
  error instanceof ApiError && [0, 408, 502, 503, 504, 507].includes(error.status);

/** The record has changed since the version that was sent. */
export const isStale = (error: unknown): boolean => error instanceof ApiError && error.message === 'CHANGED_MEANWHILE';

export const hasStatus = (error: unknown, status: number): error is ApiError =>
  error instanceof ApiError && error.status === status;
