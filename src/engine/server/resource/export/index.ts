import { Readable } from 'node:stream';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { findField, type Entity, type Language } from '../../../contract/catalog';
import { exportColumns, type SheetColumn } from '../../../contract/sheet/columns';
import { demand } from '../../access/actor';
import { invalid } from '../../core/failure';
import type { Call } from '../../core/feature';
import { recordEvent, type Reader } from '../../core/work';
import type { Columns } from '../../store/database';
import { countMatching, matchingIds, recordPages, type Selection } from './pages';

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** A sheet ends at row 1,048,576, and the first holds the headings. */
const MAX_SHEET_ROWS = 1_048_575;

const MAX_NAMED_IDS = 30;

export interface ExportOptions {
  format?: keyof typeof MEDIA_TYPES;
  /** The language of headings and options. Without one, they are as in the API. */
  labels?: Language;
  /** Gets the number of rows written so far. */
  onProgress?(rows: number): void;
}

export interface Export {
  count: number;
  name: string;
  type: string;
  chunks: AsyncIterable<string | Buffer>;
}

/** Refuses an export that cannot be made, and otherwise gives its number of rows. */
export async function checkExport(
  reader: Reader,
  entity: Entity,
  selection: Selection,
  { format }: ExportOptions,
): Promise<number> {
  demand(reader.actor, `${entity.module}.export`);
  const count = await countMatching(reader, entity, selection);
  if (format === 'xlsx' && count > MAX_SHEET_ROWS)
    throw invalid({ msg: 'TOO_MANY_ROWS_FOR_XLSX', args: { max: MAX_SHEET_ROWS } });
  return count;
}

export async function* csvChunks(
  columns: SheetColumn[],
  pages: AsyncIterable<Columns[]>,
  language?: Language,
): AsyncIterable<string> {
  const { csvHead, csvRows } = await import('../../../contract/sheet/csv');
  yield csvHead(columns, language);
  for await (const records of pages) yield csvRows(columns, records, language);
}

/** The filters' values stay out of the event, since they may be health data or a name. */
function describe(entity: Entity, { filters, search }: Selection, count: number, format: string): string {
  const narrowedBy = [...new Set(filters.map(({ field }) => field.label.en)), ...(search ? ['search'] : [])];
  const filtered = narrowedBy.length > 0 ? `, filtered by ${narrowedBy.join(', ')}` : '';
  return `Exported ${entity.label.en} as ${format.toUpperCase()}: ${count} ${count === 1 ? 'row' : 'rows'}${filtered}`;
}

/** Which of a sensitive entity's rows left, as far as one line can tell. */
async function leadingIds(reader: Reader, entity: Entity, selection: Selection): Promise<string> {
  for await (const ids of matchingIds(reader, entity, selection)) {
    const named = ids.slice(0, MAX_NAMED_IDS).map((id) => `#${id}`);
    return ` (${named.join(', ')}${ids.length > named.length ? ', …' : ''})`;
  }
  return '';
}

/** Records the export as an event, and gives its content. Rows are read only as fast as the chunks are taken. */
export async function exportList(
  reader: Reader,
  entity: Entity,
  selection: Selection,
  options: ExportOptions = {},
): Promise<Export> {
  const { format = 'csv', labels, onProgress } = options;
  const count = await checkExport(reader, entity, selection, options);
  const which = entity.sensitive ? await leadingIds(reader, entity, selection) : '';
  const description = describe(entity, selection, count, format) + which;
  // Most faults show on the first page, while they can still be answered and before the trail says that rows left.
  const remaining = recordPages(reader, entity, selection)[Symbol.asyncIterator]();
  const first = await remaining.next();
  await recordEvent(reader, { action: 'export', category: entity.category, description, objectType: entity.name });

  async function* pages(): AsyncIterable<Columns[]> {
    let written = 0;
    for (let page = first; !page.done; page = await remaining.next()) {
      yield page.value;
      onProgress?.((written += page.value.length));
    }
  }
  const [columns, title] = [exportColumns(entity, reader.actor, labels), entity.label[labels ?? 'en']];
  return {
    count,
    name: `${title.replace(/[\\/]/g, ' ')} ${new Date().toISOString().slice(0, 10)}.${format}`,
    type: MEDIA_TYPES[format],
    chunks:
      format === 'csv'
        ? csvChunks(columns, pages(), labels)
        : (await import('./xlsx')).xlsxChunks(title, columns, pages(), labels),
  };
}

/** A fault midway breaks the connection, so a part of a file is never taken for the whole. */
export function sendExport(reply: FastifyReply, { count, name, type, chunks }: Export): FastifyReply {
  const content = Readable.from(chunks, { objectMode: false });
  // A compressor may still hold all that was written. Then an error is sent, which these headers do not describe.
  content.once('error', () => {
    if (reply.raw.headersSent) return;
    for (const header of ['content-encoding', 'content-disposition', 'x-total-count']) {
      reply.removeHeader(header);
      reply.raw.removeHeader(header);
    }
  });
  return reply
    .type(type)
    .header('content-disposition', contentDisposition(name))
    .header('cross-origin-resource-policy', 'cross-origin')
    .header('x-total-count', count)
    .send(content);
}

/** Parts a call's export options from its list parameters. Where a field has an option's name, it stays a filter. */
export function splitExportQuery({ query, request }: Call, entity: Entity): ExportOptions & { rest: Columns } {
  const rest = { ...query };
  const take = <Choice extends string>(param: string, choices: Choice[]): Choice | undefined => {
    if (findField(entity, param) || rest[param] === undefined) return undefined;
    const chosen = choices.find((choice) => choice === String(rest[param]).toLowerCase());
    if (!chosen) throw invalid({ msg: 'NOT_AN_OPTION', param, args: { options: choices.join(', ') } });
    delete rest[param];
    return chosen;
  };
  const accepted = request.headers.accept === MEDIA_TYPES.xlsx ? 'xlsx' : 'csv';
  return { format: take('format', ['csv', 'xlsx']) ?? accepted, labels: take('labels', ['en', 'ru']), rest };
}
