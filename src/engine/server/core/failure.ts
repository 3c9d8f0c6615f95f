import type { Issue } from '../../contract/kinds/kind';

/** A refusal that the caller is told about. Its message is a key that the console shows as `API.<key>`. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    key: string,
    readonly issues: Issue[] = [],
  ) {
    super(key);
  }

  toJSON(): { status: number; message: string; errors: string | Issue[] } {
    return { status: this.status, message: this.message, errors: this.issues.length > 0 ? this.issues : this.message };
  }
}

/** As against a fault, which may pass. */
export const isRefusal = (error: unknown): error is Failure => error instanceof Failure && error.status < 500;

const withStatus =
  (status: number, fallback: string) =>
  (cause: string | Issue | Issue[] = fallback): Failure => {
    if (typeof cause === 'string') return new Failure(status, cause);
    const issues = [cause].flat();
    return new Failure(status, issues[0]?.msg ?? fallback, issues);
  };

export const invalid = withStatus(400, 'INVALID_REQUEST');
export const unauthenticated = withStatus(401, 'INVALID_TOKEN');
export const forbidden = withStatus(403, 'UNAUTHORIZED_ROLE');
export const notFound = withStatus(404, 'ENTITY_DOES_NOT_EXIST');
export const conflict = withStatus(409, 'ALREADY_EXISTS');
export const tooLarge = withStatus(413, 'REQUEST_TOO_LARGE');
