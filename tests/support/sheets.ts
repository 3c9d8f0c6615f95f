import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ZipFile } from 'yazl';
import { findProgram } from '../../scripts/programs';
import { form } from './api';
import { scratchFolder } from './environment';

/** Imports `content` into the list at `path`. Options other than `dryRun` travel as parts. */
export const importFile = (caller, path, content, { dryRun = false, ...parts } = {}) =>
  caller.post(`${path}/import?dryRun=${dryRun}`, form({ ...parts, file: new File([content], 'rows') }));

export const preview = async (caller, path, content, options = {}) =>
  (await importFile(caller, path, content, { ...options, dryRun: true })).response;

export function zipOf(parts) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(parts))
    zip.addBuffer(Buffer.from(content), path, { mtime: new Date(0) });
  zip.end();
  return buffer(zip.outputStream);
}

const relations = (...targets) =>
  `<Relationships>${targets.map(([type, path], index) => `<Relationship Id="r${index}" Type="x/${type}" Target="${path}"/>`).join('')}</Relationships>`;

/** The parts of a workbook, from each sheet's row elements. Style 1 is a date, 2 pads to four digits, 3 shows a time. */
export const workbookParts = (sheets, properties = '') => ({
  '_rels/.rels': relations(['officeDocument', '/xl/workbook.xml']),
  'xl/workbook.xml': `<workbook>${properties}<sheets>${sheets.map((_, index) => `<sheet name="Sheet${index + 1}" r:id="r${index}"/>`).join('')}</sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': relations(
    ...sheets.map((_, index) => ['worksheet', `${index}.xml`]),
    ['styles', 'styles.xml'],
    ['sharedStrings', 'texts.xml'],
  ),
  'xl/styles.xml':
    '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="22"/></cellXfs></styleSheet>',
  ...Object.fromEntries(
    sheets.map((rows, index) => [`xl/${index}.xml`, `<worksheet><sheetData>${rows}</sheetData></worksheet>`]),
  ),
});

/** A row element. A cell that is not written as an element is inline text. */
export const sheetRow = (...cells) =>
  `<row>${cells.map((cell) => (cell.startsWith('<') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`)).join('')}</row>`;

export const soffice = findProgram('soffice');

/** Opens a file in LibreOffice, and saves it in another format. */
export async function resave(content, from, to, ...options) {
  const folder = scratchFolder();
  try {
    writeFileSync(join(folder, `rows.${from}`), content);
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    const args = [profile, '--headless', ...options, '--convert-to', to, '--outdir', 'saved', `rows.${from}`];
    await promisify(execFile)(soffice, args, { cwd: folder });
    return readFileSync(join(folder, 'saved', `rows.${to.split(':')[0]}`));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
