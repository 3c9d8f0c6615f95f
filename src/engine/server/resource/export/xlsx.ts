/** Writes a workbook of one sheet as a stream. No library does that in bounded memory, so only the zip is theirs. */
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Field, KindName, Language } from '../../../contract/catalog';
import { cellValue, type CellValue } from '../../../contract/sheet/cells';
import { columnLetter, type SheetColumn } from '../../../contract/sheet/columns';
import type { Columns } from '../../store/database';
import { serialOf } from '../serial-dates';

const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Positions in `cellXfs` below. */
const STYLE = { general: 0, heading: 1, text: 2, date: 3, dateTime: 4, integer: 5 };

const cellFormat = (numberFormat: number, font = 0): string =>
  `<xf numFmtId="${numberFormat}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;

const STYLES = `<styleSheet ${MAIN}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="dd\\/mm\\/yyyy"/><numFmt numFmtId="165" formatCode="dd\\/mm\\/yyyy\\ hh:mm:ss&quot; UTC&quot;"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6">${[cellFormat(0), cellFormat(49, 1), cellFormat(49), cellFormat(164), cellFormat(165), cellFormat(1)].join('')}</cellXfs>
</styleSheet>`;

const WIDTHS: Partial<Record<KindName, number>> = { integer: 10, number: 12, boolean: 10, date: 12, longText: 50 };

const MARKUP: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** `_xHHHH_` stands for a character that XML cannot hold, so text that looks like one is escaped as well. */
const escaped = (text: string): string =>
  text.replace(
    /[&<>"\ufffe\uffff]|(?![\t\n])\p{Cc}|_(?=x[\dA-Fa-f]{1,4}_)/gu,
    (sign) => MARKUP[sign] ?? `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

function relationships(targets: Record<string, string>): string {
  const items = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`;
}

function fixedParts(title: string): Record<string, string> {
  const name = escaped(title.replace(/[\\/?*[\]:']/g, ' ').slice(0, 31));
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${MEDIA}.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${MEDIA}.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${MEDIA}.worksheet+xml"/></Types>`,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets><sheet name="${name}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/styles.xml': STYLES,
  };
}

/** `updatedAt` stays text: an import needs it to the millisecond, which a spreadsheet would round away. */
function styleOf({ kind, name }: Field): number {
  if (kind === 'date' || kind === 'integer' || (kind === 'dateTime' && name !== 'updatedAt')) return STYLE[kind];
  return kind === 'number' || kind === 'boolean' ? STYLE.general : STYLE.text;
}

function cell(address: string, value: CellValue, style: number): string {
  if (value === null) return '';
  if (typeof value === 'boolean') return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  const isDated = style === STYLE.date || style === STYLE.dateTime;
  const number = typeof value === 'number' ? value : isDated ? serialOf(value) : undefined;
  if (number !== undefined) return `<c r="${address}" s="${style}"><v>${number}</v></c>`;
  const textStyle = style === STYLE.heading ? style : STYLE.text;
  return `<c r="${address}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escaped(String(value))}</t></is></c>`;
}

async function* sheet(
  columns: SheetColumn[],
  pages: AsyncIterable<Columns[]>,
  language?: Language,
): AsyncIterable<string> {
  const laid = columns.map((column, index) => ({
    ...column,
    letter: columnLetter(index),
    style: styleOf(column.field),
  }));
  let rows = 0;
  const row = (write: (address: string, column: (typeof laid)[number]) => string): string =>
    `<row r="${++rows}">${laid.map((column) => write(column.letter + rows, column)).join('')}</row>`;
  const widths = laid.map(({ field, heading, style }, index) => {
    const width = Math.max(WIDTHS[field.kind] ?? 26, heading.length + 4);
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" style="${style}" customWidth="1"/>`;
  });
  yield `${PROLOG}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  yield `<cols>${widths.join('')}</cols><sheetData>${row((address, { heading }) => cell(address, heading, STYLE.heading))}`;
  for await (const records of pages) {
    yield records
      .map((record) => row((address, { field, style }) => cell(address, cellValue(field, record, language), style)))
      .join('');
  }
  yield `</sheetData><autoFilter ref="A1:${laid.at(-1)?.letter}${rows}"/></worksheet>`;
}

export async function* xlsxChunks(
  title: string,
  columns: SheetColumn[],
  pages: AsyncIterable<Columns[]>,
  language?: Language,
): AsyncIterable<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const content = Readable.from(sheet(columns, pages, language), { objectMode: false });
  for (const source of [zip, content]) source.on('error', (error: Error) => output.destroy(error));
  for (const [path, xml] of Object.entries(fixedParts(title))) zip.addBuffer(Buffer.from(PROLOG + xml), path);
  zip.addReadStream(content, 'xl/worksheets/sheet1.xml', { compressionLevel: 3 });
  zip.end();
  try {
    yield* output;
  } finally {
    content.destroy();
  }
}
