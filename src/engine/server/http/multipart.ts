import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { isFileField, isWritable, type Field } from '../../contract/catalog';
import { checkField } from '../../contract/kinds';
import type { App } from '../core/app';
import { Failure, invalid, tooLarge } from '../core/failure';
import { Upload } from '../resource/upload';
import { bodySchema, type Operation, type Schema } from './description';
import { refusalOfShape } from './limits';

export const MULTIPART_LIMITS = { fields: 1200, fieldSize: 1_000_000, files: 100, parts: 1300, fileSize: Infinity };

const DEFAULT_MAX_BYTES = 2_000_000;

/** The file parts that an operation takes, by name. A feature's operation gives each its `x-max-bytes`. */
export function fileParts(app: App, operation: Operation): Map<string, Field> {
  const properties = Object.entries(
    (bodySchema(app.description, operation)?.properties ?? {}) as Record<string, Schema>,
  );
  const declared = operation['x-entity']
    ? app.entity(operation['x-entity']).fields.filter(isWritable).filter(isFileField)
    : [];
  const parts = properties
    .filter(([, schema]) => ((schema.items ?? schema) as Schema).format === 'binary')
    .map(([name, schema]): [string, Field] => {
      const maxBytes = Number(schema['x-max-bytes'] ?? DEFAULT_MAX_BYTES);
      const field = declared.find((candidate) => candidate.name === name || candidate.aliases?.includes(name));
      return [name, field ?? { name, kind: 'file', label: { en: name, ru: name }, maxBytes }];
    });
  return new Map(parts);
}

/** Ends at the first byte too many, so that nothing beyond the limit is ever stored. */
async function* withinLimit(part: MultipartFile, field: Field): AsyncIterable<Buffer> {
  let size = 0;
  try {
    for await (const chunk of part.file.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > (field.maxBytes ?? 0)) break;
      yield chunk;
    }
  } catch {
    throw invalid({ msg: 'UPLOAD_FAILED', param: part.fieldname });
  }
  const checked = size > (field.maxBytes ?? 0) ? checkField(field, { size, type: '' }) : undefined;
  if (checked && 'issue' in checked) throw tooLarge({ ...checked.issue, param: part.fieldname });
}

/** A part that says it is JSON arrives parsed, and is held to the limits of a JSON body. */
function textLengthOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  const refusal = refusalOfShape(value);
  if (refusal) throw refusal;
  return JSON.stringify(value).length;
}

/** Reads a form into a body, streaming its files to disk. The caller releases `uploads`, also when this throws. */
export async function readMultipart(
  app: App,
  request: FastifyRequest,
  files: Map<string, Field>,
  uploads: Upload[],
): Promise<Record<string, unknown>> {
  const parts = new Map<string, unknown[]>();
  let textLength = 0;
  const iterator = request.parts();
  const next = (): ReturnType<typeof iterator.next> =>
    iterator.next().catch((error: { statusCode?: number }) => {
      throw error.statusCode === 413 ? tooLarge() : new Failure(400, 'UPLOAD_FAILED');
    });
  for (let step = await next(); !step.done; step = await next()) {
    const part = step.value;
    const param = part.fieldname;
    if (part.type === 'field') {
      // Text is held in memory, so all of it together may be no longer than one part.
      textLength += textLengthOf(part.value);
      if (part.valueTruncated || textLength > MULTIPART_LIMITS.fieldSize)
        throw tooLarge({ msg: 'REQUEST_TOO_LARGE', param });
      parts.set(param, [...(parts.get(param) ?? []), part.value]);
      continue;
    }
    const field = files.get(param);
    if (!field) throw invalid({ msg: 'UNEXPECTED_FILE', param });
    const earlier = parts.get(param) ?? [];
    if (earlier.length >= (field.maxItems ?? 1))
      throw invalid(
        field.item ? { msg: 'TOO_MANY_ITEMS', param, args: { max: earlier.length } } : { msg: 'ONLY_ONE_FILE', param },
      );
    const one = field.item ?? field;
    const upload = new Upload(app, part.filename ?? '');
    uploads.push(upload);
    await upload.receive(withinLimit(part, one));
    if (one.kind === 'audio') await upload.judgeAsSound();
    if (one.mediaType === 'application/zip') await upload.judgeAsZip();
    // A browser sends a nameless, empty part for a file input that was left alone.
    if (part.filename || upload.size > 0) parts.set(param, [...earlier, upload]);
  }
  return Object.fromEntries([...parts].map(([name, values]) => [name, values.length > 1 ? values : values[0]]));
}
