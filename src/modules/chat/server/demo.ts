import { SYSTEM, write, type App, type Work } from 'haven-console/server';
import { demoEmail } from '../../identity/server';
import { hoursAgo } from '../../wellbeing/server';
import { openChat } from './chats';
import { storeMessage } from './messages';

/** In each, the therapist and the others take turns. */
const WITH_USERS = [
  [
    'How did the presentation go?',
    'I got through it! My voice shook at first and then it just stopped shaking 🙂',
    'That is worth an entry of its own. What helped most?',
    'The slow breaths in the corridor. Could we move Thursday to 5 pm?',
  ],
  ['Здравствуйте! Напоминаю: завтра встречаемся в 11:00.', 'Спасибо, буду. Дневник за неделю готов.'],
];
const IN_GROUP = [
  'Welcome, everyone. This week, try to note one small good thing each evening.',
  'Mine for today: the bus driver waited for me.',
  'Sun on the kitchen table at eight ☀️',
];
const WITH_ADMINISTRATOR = ['Could you add “Stretch for a minute” to What I Can Do Now?', 'Of course, later today.'];

async function converse(work: Work, speakers: number[], lines: string[], title: string | null = null): Promise<void> {
  const chatId = await openChat(work, speakers, title);
  for (const [turn, message] of lines.entries()) {
    const senderId = speakers[turn % speakers.length] as number;
    await storeMessage(work, { chatId, senderId, message, createdAt: hoursAgo(chatId * 5 - turn / 3) });
  }
}

export const fillChats = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async (work) => {
    const people = work.db.selectFrom('user').select('id').where('active', '=', true).orderBy('id');
    const therapist = await people.where('email', '=', demoEmail('therapist')).executeTakeFirstOrThrow();
    const administrator = await people.where('email', '=', demoEmail('administrator')).executeTakeFirstOrThrow();
    const assigned = (await people.where('therapistId', '=', therapist.id).execute()).map(({ id }) => id);
    for (const [index, userId] of assigned.slice(0, WITH_USERS.length).entries())
      await converse(work, [therapist.id, userId], WITH_USERS[index] as string[]);
    await converse(work, [therapist.id, ...assigned, administrator.id], IN_GROUP, 'Tuesday evening group');
    await converse(work, [therapist.id, administrator.id], WITH_ADMINISTRATOR);
  });
