import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { isEmail, isWebUrl } from '../../contract/kinds/address';
import { isDate } from '../../contract/kinds/date';
import { isEmpty, type Issue } from '../../contract/kinds/kind';
import { invalid } from '../core/failure';
import type { Call } from '../core/feature';
import { Upload } from '../resource/upload';
import { bodySchema, type ApiDocument, type Operation, type Schema } from './description';

const formats = {
  email: isEmail,
  uri: isWebUrl,
  date: isDate,
  'date-time': (text: string) => isDate(text.slice(0, 10)) && !Number.isNaN(Date.parse(text)),
  binary: true as const,
};

const forJson = new Ajv({ strict: false, useDefaults: true, formats });
const forText = new Ajv({ strict: false, useDefaults: true, formats, coerceTypes: 'array' });

const BY_TYPE: Record<string, string> = {
  string: 'NOT_TEXT',
  integer: 'NOT_AN_INTEGER',
  number: 'NOT_A_NUMBER',
  boolean: 'NOT_A_BOOLEAN',
  array: 'NOT_A_LIST',
  object: 'NOT_AN_OBJECT',
};
const BY_FORMAT: Record<string, string> = {
  email: 'EMAIL_NVALID',
  uri: 'INVALID_URL',
  date: 'DATE_INVALID',
  'date-time': 'DATE_TIME_INVALID',
};
const BY_KEYWORD: Record<string, string> = {
  required: 'REQUIRED',
  minLength: 'TOO_SHORT',
  maxLength: 'TOO_LONG',
  minimum: 'TOO_SMALL',
  maximum: 'TOO_LARGE',
  minItems: 'TOO_FEW_ITEMS',
  maxItems: 'TOO_MANY_ITEMS',
  pattern: 'PATTERN_MISMATCH',
  enum: 'NOT_AN_OPTION',
};

/** Words a schema's refusal as a field check would. */
function issueOf({ keyword, instancePath, params }: ErrorObject): Issue {
  const { type, format, limit, pattern, allowedValues, missingProperty } = params as Record<string, string | undefined>;
  const param = [...instancePath.split('/'), missingProperty].filter(Boolean).join('.') || undefined;
  if (param === 'id' && keyword === 'required') return { msg: 'ID_NOT_PROVIDED', param };
  if (/^id$|Id$/.test(param ?? '') && keyword === 'type') return { msg: 'ID_NOT_A_NUMBER', param };
  const msg =
    BY_KEYWORD[keyword] ?? BY_TYPE[String(type).split(',')[0] ?? ''] ?? BY_FORMAT[format ?? ''] ?? 'INVALID_VALUE';
  if (limit !== undefined) return { msg, param, args: { [keyword.startsWith('min') ? 'min' : 'max']: limit } };
  if (allowedValues) return { msg, param, args: { options: [allowedValues].flat().join(', ') } };
  return pattern ? { msg, param, args: { pattern } } : { msg, param };
}

/** Neither database holds NUL or half a surrogate pair as given, and no integer beyond 2^53 survives JSON. */
function checkStorable(value: unknown, param: string, depth = 0): void {
  if (typeof value === 'string' && /[\0\p{Cs}]/u.test(value)) throw invalid({ msg: 'CONTROL_CHARACTERS', param });
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw invalid({ msg: 'INVALID_VALUE', param });
  if (typeof value !== 'object' || value === null || value instanceof Upload) return;
  if (depth > 20) throw invalid({ msg: 'TOO_DEEP', param });
  for (const [key, inner] of Object.entries(value)) checkStorable(inner, param ? `${param}.${key}` : key, depth + 1);
}

function parameterSchema({ parameters }: Operation, place: 'path' | 'query'): Schema {
  const own = parameters.filter((parameter) => parameter.in === place);
  const required = own.filter((parameter) => parameter.required).map(({ name }) => name);
  return { type: 'object', required, properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])) };
}

/** A file's place in the schema is taken by the upload, which only the multipart reader can make. */
function splitFiles(schema: Schema): { rest: Schema; files: string[] } {
  const properties = Object.entries((schema.properties ?? {}) as Record<string, Schema>);
  const files = properties.filter(([, { format }]) => format === 'binary').map(([name]) => name);
  return {
    files,
    rest: { ...schema, properties: Object.fromEntries(properties.filter(([name]) => !files.includes(name))) },
  };
}

/** Checks a feature's call against its description, and coerces in place what came as text. */
export function validatorOf(document: ApiDocument, operation: Operation): (call: Call) => void {
  const [params, query] = [
    forText.compile(parameterSchema(operation, 'path')),
    forText.compile(parameterSchema(operation, 'query')),
  ];
  const { rest, files } = splitFiles(bodySchema(document, operation) ?? {});
  // These may be given as the URL of a file to copy, which the handler resolves.
  const properties = (bodySchema(document, operation)?.properties ?? {}) as Record<string, Schema>;
  const copied = files.filter((name) => properties[name]?.['x-copyable']);
  const check = (validate: ValidateFunction, value: unknown): void => {
    if (!validate(value)) throw invalid((validate.errors ?? []).map(issueOf));
    checkStorable(value, '');
  };
  return (call) => {
    check(params, call.params);
    check(query, call.query);
    if (!operation.requestBody) return;
    const body = (call.body ??= {}) as Record<string, unknown>;
    // An empty file field counts as left out, so that a required one is missed.
    for (const name of files) if (isEmpty(body[name])) delete body[name];
    // Ajv keeps what it has compiled, by schema.
    check((call.request.isMultipart() ? forText : forJson).compile(rest), body);
    const isFile = (name: string): boolean =>
      body[name] instanceof Upload || (copied.includes(name) && typeof body[name] === 'string');
    const param = files.find((name) => name in body && !isFile(name));
    if (param) throw invalid({ msg: 'NOT_A_FILE', param });
  };
}
