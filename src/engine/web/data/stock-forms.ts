/** What react-admin's own forms and buttons send, and expect back, where that differs from the API. */
import { findField, isWritable, type Entity } from '../../contract/catalog';
import { ApiError } from './api-error';
import { isObject } from './envelope';
import { errorTexts, issueText } from './errors';

type Values = Record<string, unknown>;

function sendable(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  // The value of a FileInput or an ImageInput.
  return isObject(value) && value.rawFile instanceof Blob ? value.rawFile : value;
}

export const sendableValues = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, sendable(value)]));

/** react-admin notifies with an error's message alone, which is a key. This keeps the rest of the last such error. */
const lastByKey = new Map<string, ApiError>();

export function wordingOfFailure(key: string): string | undefined {
  const error = lastByKey.get(key);
  return error && errorTexts(error).join(' ');
}

/** Throws the error again, with `body.errors` as a stock form reads it if every issue belongs under a field. */
export function forStockForms(entity: Entity, error: unknown): never {
  if (error instanceof ApiError) {
    lastByKey.set(error.message, error);
    const fields = error.issues.map(({ param = '' }) => findField(entity, param));
    const errors = error.issues.map((issue, index) => [fields[index]?.name, issueText(issue)]);
    if (fields.every((field) => field && isWritable(field)))
      Object.assign(error, { body: { errors: Object.fromEntries(errors) as Values } });
  }
  throw error;
}
