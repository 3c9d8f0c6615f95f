import { deleteMany, insertMany, updateOne, write, type App } from 'haven-console/server';
import { asDemoAccount } from '../../identity/server';

/** Something to find in the history and in the trash. */
export const addDemoPast = async (app: App): Promise<void> =>
  write(await asDemoAccount(app, 'editor'), async (work) => {
    for (const { id, description } of await work.db.selectFrom('emotion').selectAll().limit(9).execute()) {
      await updateOne(work, 'emotion', id, { description: 'To be written with the clinical team.' });
      await updateOne(work, 'emotion', id, { description });
    }
    const dropped = await insertMany(work, 'emotion', [
      { title: 'Boredom', description: 'Waiting for something to matter.' },
      { title: 'Nostalgia', description: 'Warmth and loss at once.' },
    ]);
    await deleteMany(
      work,
      'emotion',
      dropped.map(({ id }) => id),
    );
  });
