import { daysFromNow, insertMany, insertOne, openImage, Upload, write, type App } from 'haven-console/server';
import { asDemoAccount } from '../../identity/server';
import { RUSSIAN } from './russian';
import { EMOTIONS, LISTS, PICTURES } from './samples';

const named = (title: string) => ({ title, title_ru: RUSSIAN[title] });

const described = (description: string) => ({ description, description_ru: RUSSIAN[description] });

/** Hills under a sun, in one hue. */
async function landscape(app: App, title: string, hue: number): Promise<Upload> {
  const shade = (lightness: number): string => `hsl(${hue}, 48%, ${lightness}%)`;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="540" viewBox="0 0 160 90">
    <rect width="160" height="90" fill="${shade(86)}"/><circle cx="${30 + (hue % 100)}" cy="30" r="13" fill="${shade(96)}"/>
    <path d="M0 62Q40 ${30 + (hue % 20)} 85 58T160 48V90H0Z" fill="${shade(66)}"/><path d="M0 72Q55 88 100 68T160 74V90H0Z" fill="${shade(44)}"/></svg>`;
  const upload = await new Upload(app, `${title}.jpg`).receive([
    await (await openImage(Buffer.from(drawing))).jpeg().toBuffer(),
  ]);
  await upload.prepareAsImage();
  return upload;
}

export const fillDemo = async (app: App): Promise<void> =>
  write(await asDemoAccount(app, 'editor'), async (work) => {
    for (const [title, { description, hue, feelings }] of Object.entries(EMOTIONS)) {
      const emotion = await insertOne(work, 'emotion', {
        ...named(title),
        ...described(description),
        image: await landscape(app, title, hue),
      });
      for (const [name, experiences] of Object.entries(feelings)) {
        const feeling = await insertOne(work, 'secondEmotion', { ...named(name), emotionId: emotion.id });
        await insertMany(
          work,
          'thirdEmotion',
          experiences.map((experience) => ({ ...named(experience), secondEmotionId: feeling.id })),
        );
      }
    }
    for (const name of Object.keys(LISTS) as (keyof typeof LISTS)[])
      await insertMany(work, name, LISTS[name].map(named));
    // One of each state, and one to translate.
    await insertMany(work, 'whatICanDo', [
      { ...named('Stretch for a minute'), publishedAt: daysFromNow(7) },
      { title: 'Name five things you can see', publishedAt: null },
    ]);
    for (const [title, hue] of Object.entries(PICTURES)) {
      await insertOne(work, 'gallery', { ...named(title), image: await landscape(app, title, hue) });
    }
    await insertOne(work, 'video', {
      ...named('Box breathing'),
      ...described('In for four, hold for four, out for four.'),
      image: await landscape(app, 'Box breathing', 175),
    });
  });
