import {
  allows,
  fileIn,
  filePath,
  listIn,
  memo,
  perApp,
  recordEvent,
  rulesFor,
  signedUrl,
  sortKey,
  write,
  type Reader,
  type SystemEvent,
} from 'haven-console/server';

/** An event about an entry. It names the entry by its id alone. */
export const entryEvent = (action: string, verb: string, id: number): SystemEvent => ({
  action,
  category: 'journal',
  description: `${verb} Journal entry #${id}`,
  objectType: 'journalEntry',
  objectId: id,
});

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

const listings = perApp(() => memo<{ isRecorded?: true }>(50_000));

/** A list shows whole entries, so it is a reading too. Paging and live updates would repeat it, so a login's first counts. */
async function recordListing(reader: Reader, ownerIds: number[]): Promise<void> {
  const { app, actor } = reader;
  // A program's token may last for years, so its first of each day counts.
  const visit = actor.loginId ?? `${actor.holder} ${new Date().toISOString().slice(0, 10)}`;
  const listingOf = (ownerId: number) => listings(app)(`${visit} ${ownerId}`, () => ({}));
  const fresh = [...new Set(ownerIds)].filter((id) => id !== actor.userId && !listingOf(id).isRecorded);
  if (fresh.length === 0) return;
  await write(reader, async ({ record }) => {
    for (const objectId of fresh) {
      const description = `Listed the journal of User #${objectId}`;
      record({
        action: 'read',
        category: reader.app.entity('journalEntry').category,
        description,
        objectType: 'user',
        objectId,
      });
    }
  });
  for (const id of fresh) listingOf(id).isRecorded = true;
}

export const entryRules = rulesFor('journalEntry', {
  async present({ reader, rows, records }) {
    const images = await emotionImages(
      reader,
      rows.map(({ emotion }) => emotion),
    );
    records.forEach((record, index) => (record.imgurl = images[index]));
  },

  /** An update that changes nothing leaves no event of its own, and yet it answers with the entry. */
  authorize({ work, action, previous }) {
    if (action === 'update' && previous && previous.userId !== work.actor.userId)
      work.record(entryEvent('read', 'Opened', previous.id));
  },

  async afterRead({ reader, row }) {
    if (row.userId !== reader.actor.userId) await recordEvent(reader, entryEvent('read', 'Opened', row.id));
  },

  afterList: ({ reader, rows }) =>
    recordListing(
      reader,
      rows.map(({ userId }) => userId),
    ),
});
