import {
  allows,
  everyRow,
  fileIn,
  filePath,
  findRow,
  listIn,
  rowEvent,
  reachable,
  rulesFor,
  signedUrl,
  sortKey,
  type Reader,
  type SystemEvent,
} from 'haven-console/server';

/** An event about an entry, which the caller is known to reach. */
export async function entryEvent(action: string, verb: string, reader: Reader, id: number): Promise<SystemEvent> {
  const entity = reader.app.entity('journalEntry');
  return rowEvent(reader, entity, await findRow(reader, entity, id, everyRow(reader.db, entity)), action, verb);
}

/** Where two emotions share a name, the English one counts, since it comes last. */
const TITLE_KEYS = ['title_ru__key', 'title__key'];

/** For each entry's emotion, the address of the picture that the content has under that name, in either language. */
async function emotionImages(reader: Reader, emotions: string[]): Promise<(string | null)[]> {
  const { app, actor } = reader;
  if (emotions.length === 0 || !allows(actor, 'emotions.read')) return emotions.map(() => null);
  const keys = emotions.map((emotion) => sortKey(listIn(emotion)[0] ?? ''));
  const wanted = [...new Set(keys)];
  const known = await reachable(reader, app.entity('emotion'))
    .select(['id', 'image', ...TITLE_KEYS])
    .where(({ or, eb }) => or(TITLE_KEYS.map((column) => eb(column, 'in', wanted))))
    .execute();
  const addresses = new Map(
    TITLE_KEYS.flatMap((column) =>
      known.map((row) => {
        const file = fileIn(row.image);
        return [
          row[column],
          file && signedUrl(app, actor, filePath('emotion', row.id as number, 'image', file.key)),
        ] as const;
      }),
    ),
  );
  return keys.map((key) => addresses.get(key) ?? null);
}

export const entryRules = rulesFor('journalEntry', {
  async present({ reader, rows, records }) {
    const images = await emotionImages(
      reader,
      rows.map(({ emotion }) => emotion),
    );
    records.forEach((record, index) => (record.imgurl = images[index]));
  },

  listedAs: 'the journal',
});
