/** Reads the answers of any backend with these calls, whose envelopes vary. */
import type { Issue } from '../../contract/kinds/kind';
import { ApiError } from './api-error';

type Json = Record<string, unknown>;

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A record is never an envelope, even if it has a field called `status` or `data`. */
const isEnvelope = (value: unknown): value is Json => isObject(value) && !('id' in value);

const inside = (envelope: Json): unknown => (envelope.response === undefined ? envelope.data : envelope.response);

/** The envelope, and those inside it that hold nothing but a further payload or errors. */
function layersOf(body: unknown): Json[] {
  if (!isEnvelope(body)) return [];
  const inner = inside(body);
  const isWrapper =
    isEnvelope(inner) &&
    Object.keys(inner).every((key) => ['status', 'message', 'errors', 'response', 'data'].includes(key));
  return [
    body,
    ...(isWrapper && (inside(inner) !== undefined || inner.errors || typeof inner.status === 'number')
      ? layersOf(inner)
      : []),
  ];
}

export function payloadOf(body: unknown): unknown {
  const innermost = layersOf(body).at(-1);
  return (innermost && inside(innermost)) ?? (innermost && 'response' in innermost ? null : body);
}

function issuesIn(errors: unknown): Issue[] {
  return [errors].flat().flatMap((error): Issue[] => {
    if (typeof error === 'string') return error ? [{ msg: error }] : [];
    return isObject(error) && typeof error.msg === 'string' ? [{ param: error.path, ...error } as Issue] : [];
  });
}

const flagsFailure = ({ status, success, errors }: Json): boolean =>
  status === 0 || status === false || success === false || Number(status) >= 400 || issuesIn(errors).length > 0;

const BY_STATUS: Record<number, string> = {
  400: 'INVALID_REQUEST',
  401: 'INVALID_TOKEN',
  403: 'UNAUTHORIZED_ROLE',
  404: 'NO_SUCH_CALL',
  413: 'REQUEST_TOO_LARGE',
};

/** The failure that an answer reports, by its HTTP status or in the body of a 200. */
export function failureIn(httpStatus: number, body: unknown): ApiError | undefined {
  const layers = layersOf(body);
  if (httpStatus < 400 && !layers.some(flagsFailure)) return undefined;
  const status = [httpStatus, ...layers.map((layer) => Number(layer.status))].find((code) => code >= 400) ?? 400;
  const candidates = [...layers.map(({ errors }) => errors), ...layers.map(({ message }) => message).reverse()];
  const issues = candidates.map(issuesIn).find(({ length }) => length > 0);
  return new ApiError(status, issues ?? [{ msg: BY_STATUS[status] ?? 'INTERNAL_SERVER_ERROR' }]);
}

/** A single record may come as an array of one. */
export const recordIn = (payload: unknown): Json | undefined => [payload].flat().find(isObject);
