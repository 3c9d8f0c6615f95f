import { insertOne, SYSTEM, write, type App, type Work } from 'haven-console/server';
import { ROLE } from 'haven-console/roles';
import { actorOfAccount } from '../../../identity/server';
import { createLink } from './links';
import { ENTRIES } from './samples';

const HOUR_MS = 3600 * 1000;
const ENTRIES_EACH = 4;

export const hoursAgo = (hours: number): string => new Date(Date.now() - hours * HOUR_MS).toISOString();

export const fillJournal = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async (work) => {
    const people = await work.db.selectFrom('user').selectAll().where('active', '=', true).orderBy('id').execute();
    const writers = people.filter(({ roleId }) => roleId === ROLE.user);
    const as = async (account: (typeof people)[number]): Promise<Work> => ({
      ...work,
      actor: await actorOfAccount(work, account),
    });
    const total = writers.length * ENTRIES_EACH;
    const turns = Array.from({ length: ENTRIES_EACH }, () => writers).flat();
    for (const [turn, writer] of turns.entries()) {
      const { lists, comments = [], ...values } = ENTRIES[turn % ENTRIES.length] as (typeof ENTRIES)[number];
      const age = (total - turn) * 17;
      const dated = (hours: number): object => ({ createdAt: hoursAgo(hours), updatedAt: hoursAgo(hours) });
      const { id } = await insertOne(await as(writer), 'journalEntry', {
        ...values,
        ...Object.fromEntries(Object.entries(lists).map(([name, items]) => [name, JSON.stringify(items)])),
        ...dated(age),
        userId: writer.id,
      });
      const therapist = people.find((person) => person.id === writer.therapistId);
      for (const [index, comment] of comments.entries()) {
        if (!therapist) break;
        const author = await as(index === 0 ? therapist : writer);
        await insertOne(author, 'comment', { journalEntryId: id, comment, ...dated(age - 3 * (index + 1)) });
      }
      if (turn === total - 1) await createLink(await as(writer), id, hoursAgo(-72), 'For our next session.');
    }
  });
