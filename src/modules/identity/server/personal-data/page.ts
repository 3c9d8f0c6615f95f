/** A person's data as one page that needs no server and runs no script. */
import { cellValue, isFileField, type Columns, type Field, type Language } from 'haven-console/server';
import { escaped } from '../messages/letter';
import type { EnclosedFile, Named } from './entity-parts';
import type { PersonalPart } from './parts';

const STYLE = `
:root { color-scheme: light dark }
body { max-width: 760px; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif }
h2 { margin-top: 2.5rem }
dl { display: grid; grid-template-columns: minmax(7rem, 1fr) 3fr; gap: 0.2rem 1rem; margin: 0; padding: 0.8rem 0; border-top: 1px solid #8886 }
dt { opacity: 0.75 }
dd { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }`;

const inUtc = (instant: string): string => `${instant.slice(0, 10)} ${instant.slice(11, 19)} UTC`;

function valueAsHtml(field: Field, record: Columns, language: Language): string {
  const value = record[field.name];
  if (value == null) return '';
  if (isFileField(field)) {
    const files = [value].flat() as EnclosedFile[];
    return files.map(({ path, name }) => `<a href="${escaped(encodeURI(path))}">${escaped(name)}</a>`).join(', ');
  }
  if (field.reference) return escaped(([value].flat() as Named[]).map(({ id, name }) => name ?? `#${id}`).join(', '));
  return escaped(field.kind === 'dateTime' ? inUtc(String(value)) : String(cellValue(field, record, language) ?? ''));
}

function recordAsHtml({ fields }: PersonalPart, record: Columns, language: Language): string {
  const lines = fields.flatMap((field) => {
    const html = valueAsHtml(field, record, language);
    return html ? `<dt>${escaped(field.label[language])}</dt><dd>${html}</dd>` : [];
  });
  return `<dl>${lines.join('')}</dl>\n`;
}

export interface Front {
  title: string;
  paragraphs: string[];
  language: Language;
}

/** A part without records gets no heading. */
export async function* pageChunks(
  { title, paragraphs, language }: Front,
  parts: PersonalPart[],
  pagesOf: (part: PersonalPart) => AsyncIterable<Columns[]>,
): AsyncIterable<string> {
  yield `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title><style>${STYLE}</style>
<h1>${escaped(title)}</h1>${paragraphs.map((text) => `<p>${escaped(text)}</p>`).join('')}\n`;
  for (const part of parts) {
    let heading = `<h2>${escaped(part.label[language])}</h2>\n`;
    for await (const records of pagesOf(part)) {
      if (records.length === 0) continue;
      yield heading + records.map((record) => recordAsHtml(part, record, language)).join('');
      heading = '';
    }
  }
  yield '</html>\n';
}
