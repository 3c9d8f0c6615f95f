import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { openFile, titleOf, type Columns, type Language, type Reader, type Stored } from 'haven-console/server';
import { ZipFile } from 'yazl';
import { entityParts, type Enclosures } from './entity-parts';
import { pageChunks, type Front } from './page';
import type { PersonalPart } from './parts';

/** What became of the private parts: they are in the zip, or the person was mailed a link, or neither. */
export type PrivateParts = 'included' | 'mailed' | 'withheld';

interface ZipEntry {
  name: string;
  content: Readable;
  compress: boolean;
}

const WORDS = {
  en: {
    title: (name: string) => `The data of ${name}`,
    held: (holder: string, day: string) =>
      `This is what ${holder} held about this person on ${day}. The folder "data" has the same as JSON.`,
    withheld: (parts: string) => `Left out, since only the person may get it: ${parts}.`,
    mailed: 'They were mailed a link to it.',
    missing: 'These files could not be read, and are not in this archive:',
  },
  ru: {
    title: (name: string) => `Данные: ${name}`,
    held: (holder: string, day: string) =>
      `Это данные о человеке, которые хранились в ${holder} на ${day}. В папке «data» они же в формате JSON.`,
    withheld: (parts: string) => `Не включено, так как доступно только самому человеку: ${parts}.`,
    mailed: 'Ссылка на эти данные отправлена по почте.',
    missing: 'Эти файлы не удалось прочитать, и в архиве их нет:',
  },
} satisfies Record<Language, object>;

async function* jsonChunks(pages: AsyncIterable<Columns[]>): AsyncIterable<string> {
  let separator = '[';
  for await (const records of pages) {
    if (records.length === 0) continue;
    yield `${separator}\n${records.map((record) => JSON.stringify(record, null, 2)).join(',\n')}`;
    separator = ',';
  }
  yield separator === '[' ? '[]\n' : '\n]\n';
}

function frontOf({ app }: Reader, person: Stored<'user'>, leftOut: PersonalPart[], isMailed: boolean): Front {
  const language = person.language ?? 'en';
  const words = WORDS[language];
  const paragraphs = [words.held(app.settings.GROUP_NAME, new Date().toISOString().slice(0, 10))];
  const labels = leftOut.map(({ label }) => label[language]).join(', ');
  if (labels) paragraphs.push(`${words.withheld(labels)} ${isMailed ? words.mailed : ''}`.trim());
  return { title: words.title(titleOf(app.entity('user'), person)), paragraphs, language };
}

const textEntry = (name: string, chunks: AsyncIterable<string> | string[]): ZipEntry => ({
  name,
  content: Readable.from(chunks, { objectMode: false }),
  compress: true,
});

async function* entriesOf(reader: Reader, person: Stored<'user'>, privateParts: PrivateParts): AsyncIterable<ZipEntry> {
  const { app } = reader;
  const enclosures: Enclosures = new Map();
  const added = app.features.flatMap(({ personalData = [] }) => personalData);
  const secret = added.filter(({ isPrivate }) => isPrivate);
  const isWhole = privateParts === 'included';
  const parts = [
    ...entityParts(reader, enclosures),
    ...(isWhole ? secret : []),
    ...added.filter(({ isPrivate }) => !isPrivate),
  ];
  const front = frontOf(reader, person, isWhole ? [] : secret, privateParts === 'mailed');
  const pagesOf = (part: PersonalPart): AsyncIterable<Columns[]> => part.pages(reader, person.id, front.language);

  yield textEntry('index.html', pageChunks(front, parts, pagesOf));
  for (const part of parts) yield textEntry(`data/${part.name}.json`, jsonChunks(pagesOf(part)));
  const missing: string[] = [];
  for (const [name, file] of enclosures) {
    const content = await openFile(app.files, file).catch((err: unknown) =>
      app.log.error({ err, key: file.key }, 'file not read'),
    );
    if (content) yield { name, content, compress: false };
    else missing.push(name);
  }
  if (missing.length > 0) yield textEntry('MISSING.txt', [[WORDS[front.language].missing, ...missing, ''].join('\n')]);
}

/** One entry at a time, and only as fast as the chunks are taken. */
export async function* archiveChunks(
  reader: Reader,
  person: Stored<'user'>,
  privateParts: PrivateParts,
): AsyncIterable<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const left = new AbortController();
  async function fill(): Promise<void> {
    for await (const { name, content, compress } of entriesOf(reader, person, privateParts)) {
      zip.addReadStream(content, name, { compress });
      await finished(content, { signal: left.signal }).finally(() => content.destroy());
    }
    zip.end();
  }
  zip.on('error', (error: Error) => output.destroy(error));
  fill().catch((error: Error) => left.signal.aborted || output.destroy(error));
  try {
    yield* output;
  } finally {
    left.abort();
  }
}
