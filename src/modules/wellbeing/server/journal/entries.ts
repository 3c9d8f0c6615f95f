import {
  allows,
  everyRow,
  fileIn,
  filePath,
  findRow,
  listIn,
  rowEvent,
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

/** For each entry's emotion, the address of the picture that the content has under that name. */
async function emotionImages({ app, actor, db }: Reader, emotions: string[]): Promise<(string | null)[]> {
  if (emotions.length === 0 || !allows(actor, 'emotions.read')) return emotions.map(() => null);
  const keys = emotions.map((emotion) => sortKey(listIn(emotion)[0] ?? ''));
  const known = await db
    .selectFrom('emotion')
    .select(['id', 'title__key', 'image'])
    .where('title__key', 'in', [...new Set(keys)])
    .execute();
  const addresses = new Map(
    known.map(({ id, title__key: key, image }) => {
      const file = fileIn(image);
      return [key, file && signedUrl(app, actor, filePath('emotion', id, 'image', file.key))];
    }),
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
