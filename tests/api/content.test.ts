/** Translations, order and drafts, turned on for entities that already have rows. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { form } from '../support/api';
import { minutesPass } from '../support/clock';
import { courseFiles, plainCourseFiles } from '../support/courses';
import { picture } from '../support/media';
import { accountWith } from '../support/people';
import { serverForFile } from '../support/server';
import { importFile } from '../support/sheets';
import { socketOf } from '../support/socket';
import { instant, line, optional } from '../support/specimens';
import { statementsDuring } from '../support/statements';
import { describedWith } from '../support/workshop';

const plain = describedWith(plainCourseFiles);
const server = await serverForFile({}, { described: plain });
const { admin } = server;
const stored = [];
for (const title of ['Old one', 'Old two', 'Old three']) stored.push(await admin.create('/course', { title }));
await admin.delete(`/course/${stored[1].id}`);
const described = describedWith(courseFiles, { earlier: plain });
await server.restart({}, described);
const reader = await server.signInAs('user');

const list = async (caller, path) => (await caller.get(encodeURI(path))).response;
const titles = async (caller, path) => (await list(caller, path)).rows.map(({ title }) => title);
const course = (title, values = {}) => admin.create('/course', { title, ...values });
const inRussian = (texts) => ({ translations: { ru: texts } });
const among = (...rows) => rows.map(({ id }) => `id=${id}`).join('&');
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();

test('stored rows stay as they were, published and in the order of their making, also one from the trash', async () => {
  await admin.post(`/trash/course/${stored[1].id}/restore`);
  expect((await admin.get(`/course/${stored[0].id}`)).response).toMatchObject(stored[0]);
  const { rows } = await list(reader, '/course?sort=position');
  expect(rows).toMatchObject(stored.map(({ id, createdAt }) => ({ id, publishedAt: createdAt })));
  expect(await titles(reader, '/course')).toEqual(['Old three', 'Old two', 'Old one']);
});

describe('translations', () => {
  test('are written one by one, and read beside the default or in its place', async () => {
    const { id, translations } = await course('Sleep', { summary: 'Rest well', ...inRussian({ title: 'Сон' }) });
    expect(translations).toEqual({ ru: { title: 'Сон', summary: null } });
    const read = async (query = '') => (await reader.get(`/course/${id}${query}`)).response;
    expect(await read()).toMatchObject({ title: 'Sleep', isTranslated: false });
    expect(await read()).not.toHaveProperty('title_ru');
    expect(await read('?lang=ru')).toMatchObject({ title: 'Сон', summary: 'Rest well' });
    expect((await reader.get(`/course/${id}?lang=de`)).body.errors).toMatchObject([{ param: 'lang' }]);

    await admin.put(`/course/${id}`, form(inRussian({ summary: 'Отдых' })));
    expect(await read()).toMatchObject({ ...inRussian({ title: 'Сон', summary: 'Отдых' }), isTranslated: true });
    await admin.put(`/course/${id}`, form({ 'translations.ru.title': '' }));
    expect(await read('?lang=ru')).toMatchObject({ title: 'Sleep', summary: 'Отдых' });
    await admin.put(`/course/${id}`, { translations: { ru: null } });
    expect((await read()).translations).toEqual({ ru: { title: null, summary: null } });
    const [last] = (await list(admin, `/history/course/${id}`)).entries;
    expect(last.changes).toEqual([
      { field: 'summary_ru', before: { summary_ru: 'Отдых' }, after: { summary_ru: null } },
    ]);
  });

  test('keep the rules of their field, and a refusal names the text', async () => {
    await course('Taken', inRussian({ title: 'Занято' }));
    for (const [translations, status, msg, param] of [
      [{ ru: { title: 'я'.repeat(21) } }, 400, 'TOO_LONG', 'translations.ru.title'],
      [{ ru: { title: { text: 'я' } } }, 400, 'NOT_TEXT', 'translations.ru.title'],
      [{ ru: { title: 'ЗАНЯТО' } }, 409, 'ALREADY_EXISTS', 'translations.ru.title'],
      [{ ru: { cover: 'я' } }, 400, 'NOT_TRANSLATED', 'translations.ru.cover'],
      [{ de: { title: 'Schlaf' } }, 400, 'NOT_TRANSLATED', 'translations.de'],
      [{ ru: 'Сон' }, 400, 'NOT_AN_OBJECT', 'translations.ru'],
      [['Сон'], 400, 'NOT_AN_OBJECT', 'translations'],
    ]) {
      const { body } = await admin.post('/course', { title: 'Refused', translations });
      expect(body).toMatchObject({ status, errors: [{ msg, param }] });
    }
  });

  test('are searched, sorted and filtered, and name a referenced record', async () => {
    const rows = [
      await course('Anger', inRussian({ title: 'Злость' })),
      await course('Pride', inRussian({ title: 'Гордость' })),
      await course('Zest'),
    ];
    const chapter = await admin.create('/chapter', { title: 'Heat', courseId: rows[0].id });
    const path = `/course?${among(...rows)}&sort=title`;
    expect(await titles(reader, `${path}&q=злос`)).toEqual(['Anger']);
    expect(await titles(reader, `${path}&lang=ru`)).toEqual(['Zest', 'Гордость', 'Злость']);
    expect(await titles(reader, `${path}&labels=ru`)).toEqual(['Zest', 'Pride', 'Anger']);
    expect(await titles(reader, `${path}&isTranslated=false`)).toEqual(['Zest']);
    expect(await titles(reader, `${path}&isTranslated=true`)).toEqual(['Anger', 'Pride']);
    expect(await titles(reader, `${path}&translations.ru.title=гордость`)).toEqual(['Pride']);
    expect((await list(reader, '/chapter?q=злость')).rows).toMatchObject([{ course: { title: 'Anger' } }]);
    expect((await list(reader, '/chapter?q=heat&lang=ru')).rows[0].course).toEqual({ id: rows[0].id, title: 'Злость' });
    expect((await list(reader, `/chapter/${chapter.id}?labels=ru`)).course.title).toBe('Злость');
    expect((await list(reader, `/course/${rows[0].id}?labels=ru`)).title).toBe('Anger');
    expect((await list(reader, '/search?q=гордость&lang=ru'))[0].title).toBe('Гордость');
    await importFile(admin, '/chapter', 'title,course\nBy its Russian name,Гордость');
    expect(await titles(admin, `/chapter?courseId=${rows[1].id}`)).toEqual(['By its Russian name']);
  });
});

test.each(['', '&labels=ru', '&labels=en&lang=ru'])(
  'texts, order and drafts outlive an export and an import (%s)',
  async (options) => {
    const rows = [
      await course('Sheet A', { summary: 'One\nTwo', ...inRussian({ title: 'Лист А', summary: 'Раз\nДва' }) }),
      await course('Sheet B', { publishedAt: null }),
      await course('Sheet C', { publishedAt: inMinutes(60) }),
    ];
    await admin.post(`/course/${rows[2].id}/move`, { before: rows[0].id });
    const file = (await admin.get(`/course/export?q=sheet&sort=position${options}`)).body;
    expect((await importFile(admin, '/course', file)).response).toMatchObject({ updated: 0, unchanged: 3 });
    for (const { id } of rows) await admin.delete(`/course/${id}`);
    const imported = await importFile(admin, '/course', file, { mapping: [null] });
    expect(imported.body).toMatchObject({ response: { created: 3 } });
    const found = (await list(admin, '/course?q=sheet&sort=position')).rows;
    const kept = ({ title, summary, translations, publishedAt }) => ({ title, summary, translations, publishedAt });
    expect(found.map(kept)).toEqual([rows[2], rows[0], rows[1]].map(kept));
    for (const { id } of found) await admin.delete(`/course/${id}`);
  },
);

test.each([
  ['format=csv', (values) => values],
  ['format=xlsx&labels=ru&lang=ru', form],
])('any texts, moves and publication times read back unchanged, also through %s', async (options, encode) => {
  const text = optional(fc.array(line(30), { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n')));
  const record = (model) => fc.record(model, { noNullPrototype: true });
  const values = record({ title: line(9), summary: text, publishedAt: optional(instant) });
  const russian = record({ title: optional(line(9)), summary: text });
  const rows = fc.array(fc.tuple(values, russian), { minLength: 1, maxLength: 5 });
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 5 });
  const { id: last } = await course(`Last ${options.length}`);
  const path = `?id_gte=${last + 1}&sort=position`;
  const property = fc.asyncProperty(rows, moves, async (drawn, moved) => {
    const model = [];
    for (const [index, [own, ru]] of drawn.entries()) {
      // Titles are unique.
      const sent = { ...own, title: own.title + index, ...inRussian({ ...ru, title: ru.title && ru.title + index }) };
      model.push({ id: (await admin.create('/course', encode(sent))).id, sent });
    }
    for (const [from, to] of moved) {
      const [row] = model.splice(from % model.length, 1);
      const place = to % (model.length + 1);
      await admin.post(`/course/${row.id}/move`, { before: model[place]?.id ?? null });
      model.splice(place, 0, row);
    }
    const expected = model.map(({ sent }) => sent);
    const published = expected.filter(({ publishedAt }) => publishedAt && Date.parse(publishedAt) <= Date.now());
    async function checkAndDelete() {
      const found = (await list(admin, `/course${path}`)).rows;
      expect(found).toMatchObject(expected);
      expect((await list(reader, `/course${path}&lang=ru`)).rows.map(({ title }) => title)).toEqual(
        published.map(({ title, translations }) => translations.ru.title ?? title),
      );
      for (const { id } of found) await admin.delete(`/course/${id}`);
    }
    const file = (await admin.get(`/course/export${path}&${options}`)).body;
    expect((await importFile(admin, '/course', file)).body).toMatchObject({ response: { unchanged: model.length } });
    await checkAndDelete();
    await importFile(admin, '/course', file, { mapping: [null] });
    await checkAndDelete();
  });
  await fc.assert(property, { seed: 2030, numRuns: 8, endOnFailure: true });
});

describe('order', () => {
  async function chapters(name, letters) {
    const { id: courseId } = await course(name);
    const ids = {};
    for (const title of letters) ids[title] = (await admin.create('/chapter', { title, courseId })).id;
    return {
      courseId,
      ids,
      move: (title, body) => admin.post(`/chapter/${ids[title]}/move`, body),
      order: async () => (await titles(reader, `/chapter?courseId=${courseId}&sort=position`)).join(''),
    };
  }

  test('a move writes one row and one event, and none when it is repeated', async () => {
    const { ids, move, order } = await chapters('Moved', 'abcde');
    const writes = async (title, body) =>
      (await statementsDuring(() => move(title, body))).filter(({ sql }) => sql.startsWith('update "chapter"')).length;
    for (const [title, body, expected] of [
      ['e', { before: ids.b }, 'aebcd'],
      ['a', { before: null }, 'ebcda'],
      ['d', { after: null }, 'debca'],
      ['d', { after: ids.c }, 'ebcda'],
      ['a', { before: ids.e }, 'aebcd'],
    ]) {
      expect(await writes(title, body)).toBe(1);
      expect(await writes(title, body)).toBe(0);
      expect(await order()).toBe(expected);
    }
    const { entries } = await list(admin, `/history/chapter/${ids.e}`);
    expect(entries).toHaveLength(2);
    expect(entries[0].changes).toEqual([{ field: 'position', before: { position: 5 }, after: { position: 2 } }]);
  });

  test('one gap takes any number of moves', async () => {
    const { ids, move, order } = await chapters('Crowded', 'abcdefg');
    const expected = [...'abcdefg'];
    for (let turn = 0; turn < 70; turn++) {
      const [moved] = expected.splice(5, 1);
      await move(moved, { after: ids.a });
      expected.splice(1, 0, moved);
      if (turn > 40) expect(await order()).toBe(expected.join(''));
    }
  });

  test('rows that are made or moved at the same time each get a place of their own', async () => {
    const { courseId, ids, move } = await chapters('Busy', 'abcdef');
    await Promise.all([
      ...[...'cdef'].map((title) => move(title, { before: ids.b })),
      ...[...'wxyz'].map((title) => admin.create('/chapter', { title, courseId })),
    ]);
    const { rows } = await list(admin, `/chapter?courseId=${courseId}&sort=position`);
    expect(new Set(rows.map(({ position }) => position)).size).toBe(10);
    expect(rows.map(({ title }) => title).join('')).toMatch(/^a[c-f]{4}b[w-z]{4}$/);
  });

  test('a row goes last under a new parent, and back to its place from the trash', async () => {
    const from = await chapters('From', 'x');
    const { courseId, ids, move, order } = await chapters('To', 'abc');
    await admin.put(`/chapter/${from.ids.x}`, { courseId, position: -5 });
    expect(await order()).toBe('abcx');
    await admin.delete(`/chapter/${ids.b}`);
    await move('c', { after: ids.a });
    await move('a', { after: ids.c });
    await admin.post(`/trash/chapter/${ids.b}/restore`);
    expect(await order()).toBe('bcax');
  });

  test('a move that makes no sense is refused, and so is a reader', async () => {
    const other = await chapters('Other', 'z');
    const { ids, move, order } = await chapters('Unmoved', 'ab');
    for (const [body, msg, param] of [
      [{}, 'REQUIRED', 'before'],
      [{ before: 'a' }, 'ID_NOT_A_NUMBER', 'before'],
      [{ before: 999_999 }, 'REFERENCE_NOT_FOUND', 'before'],
      [{ after: other.ids.z }, 'MOVE_OTHER_PARENT', 'after'],
      [{ before: ids.a, after: ids.a }, 'MOVE_TWO_PLACES', 'after'],
    ])
      expect((await move('b', body)).body).toMatchObject({ status: 400, errors: [{ msg, param }] });
    expect((await admin.post('/chapter/999999/move', { before: null })).status).toBe(404);
    expect((await reader.post(`/chapter/${ids.a}/move`, { before: null })).status).toBe(403);
    expect(await order()).toBe('ab');
  });
});

describe('drafts', () => {
  test.each([
    ['draft', null],
    ['scheduled', inMinutes(600)],
  ])('a %s row is absent for readers by every path', async (status, publishedAt) => {
    const title = `Hush ${status}`;
    const { id } = await admin.create('/course', form({ title, cover: await picture() }));
    const chapter = await admin.create('/chapter', { title: 'Open', courseId: id, sourceId: id });
    const { cover } = await list(reader, `/course/${id}`);
    const { count } = await list(reader, '/course?size=0');
    const whatIsSeen = async (caller) => ({
      read: (await caller.get(`/course/${id}`)).status === 200,
      history: (await caller.get(`/history/course/${id}`)).status === 200,
      list: (await titles(caller, '/course?size=1000')).includes(title),
      search: (await titles(caller, `/course?q=${title}`)).length > 0,
      jump: (await list(caller, `/search?q=${title}`)).length > 0,
      searchByName: (await titles(caller, `/chapter?q=${title}`)).length > 0,
      label: JSON.stringify(await list(caller, `/chapter/${chapter.id}`)).includes(title),
      export: String((await caller.get('/course/export')).body).includes(title),
      choice: (await caller.post('/chapter', { title: 'Mine', courseId: id })).status === 200,
    });
    expect(Object.values(await whatIsSeen(reader))).not.toContain(false);
    expect((await fetch(cover)).status).toBe(200);

    expect((await admin.put(`/course/${id}`, { publishedAt })).response.publishStatus).toBe(status);
    expect(Object.entries(await whatIsSeen(reader)).filter(([, isSeen]) => isSeen)).toEqual([]);
    expect((await list(reader, '/course?size=0')).count).toBe(count - 1);
    expect((await list(reader, `/chapter/${chapter.id}`)).source).toEqual({ id });
    expect((await fetch(cover)).status).toBe(404);
    expect(Object.values(await whatIsSeen(admin))).not.toContain(false);
    expect(await titles(admin, `/course?q=hush&publishStatus=${status}`)).toEqual([title]);
  });

  test('"now" publishes by the clock of the server, once, and readers see no history from before', async () => {
    const { id } = await course('Rough', { publishedAt: null, summary: 'Unchecked claim' });
    await admin.put(`/course/${id}`, { summary: 'Unchecked still' });
    minutesPass(1);
    const published = (await admin.put(`/course/${id}`, { publishedAt: 'now', summary: 'Checked' })).response;
    expect((await admin.put(`/course/${id}`, { publishedAt: 'now' })).response).toEqual(published);
    expect((await list(reader, `/course/${id}`)).summary).toBe('Checked');
    expect(JSON.stringify(await list(reader, `/history/course/${id}`))).not.toContain('Unchecked');
    expect(JSON.stringify(await list(admin, `/history/course/${id}`))).toContain('Unchecked');
    expect((await admin.put(`/course/${id}`, { publishedAt: 'soon' })).body.errors).toMatchObject([
      { param: 'publishedAt' },
    ]);
  });

  test('a draft comes back from the trash as a draft', async () => {
    const { id } = await course('Binned', { publishedAt: null, ...inRussian({ title: 'В корзине' }) });
    await admin.delete(`/course/${id}`);
    await admin.post(`/trash/course/${id}/restore`);
    expect(await list(admin, `/course/${id}`)).toMatchObject({
      publishedAt: null,
      ...inRussian({ title: 'В корзине' }),
    });
  });

  test('the trash names no draft to someone who may delete but not update', async () => {
    const cleaner = await accountWith(server, admin, {
      permissions: { course: ['read', 'delete'], handout: ['read', 'delete'] },
      scope: 'all',
    });
    const [hidden, open] = [await course('Unannounced', { publishedAt: null }), await course('Announced')];
    for (const { id: courseId } of [hidden, open])
      await cleaner.delete(`/handout/${(await admin.create('/handout', { title: 'Leaf', courseId })).id}`);
    const owners = async (caller) => (await list(caller, '/trash/handout')).rows.map(({ owner }) => owner);
    expect(await owners(cleaner)).toEqual(['Announced', undefined]);
    expect(await owners(admin)).toEqual(['Announced', 'Unannounced']);

    await admin.delete(`/course/${hidden.id}`);
    await admin.create('/handout', { title: 'Unannounced leaf', courseId: open.id, publishedAt: null });
    expect((await cleaner.delete(`/course/${open.id}`)).status).toBe(200);
    expect(JSON.stringify(await list(cleaner, '/trash/handout'))).not.toContain('Unannounced');
    await admin.post(`/trash/course/${open.id}/restore`);
    expect(await titles(admin, `/handout?courseId=${open.id}`)).toEqual(['Unannounced leaf']);
  });

  test('whoever may only create can hand in a draft', async () => {
    const { id } = await reader.create('/diary', { title: 'For review', publishedAt: null });
    expect((await reader.get(`/diary/${id}`)).status).toBe(404);
  });

  test("a reader's socket hears when a row appears or goes, and nothing of a draft", async () => {
    const listener = await server.signInAs('user');
    const [heard, heardByAdmin] = [await socketOf(server, listener), await socketOf(server, admin)];
    const news = (socket, name) =>
      socket.ofType('LIST_CHANGED').flatMap(({ data }) => (data.entity === name ? data : []));
    const hears = (socket, name, id) =>
      expect.poll(() => news(socket, name).flatMap(({ ids }) => ids), { timeout: 20_000 }).toContain(id);

    const dropped = await course('Dropped', { publishedAt: null });
    await admin.delete(`/course/${dropped.id}`);
    const own = await admin.create('/diary', { authorId: listener.user.id, publishedAt: null });
    await admin.delete(`/diary/${own.id}`);
    const scheduled = await course('Soon', { publishedAt: inMinutes(2) });
    await hears(heardByAdmin, 'diary', own.id);
    await admin.put(`/course/${stored[0].id}`, { publishedAt: null });
    await hears(heard, 'course', stored[0].id);
    const told = news(heard, 'course');
    expect(told.filter(({ ids }) => !ids || ids.includes(dropped.id) || ids.includes(scheduled.id))).toEqual([]);
    expect(news(heard, 'diary')).toEqual([]);

    await server.app.jobs.wake('scheduled-rows');
    minutesPass(3);
    await server.app.jobs.wake('scheduled-rows');
    await hears(heard, 'course', scheduled.id);
    expect((await list(listener, `/course/${scheduled.id}`)).title).toBe('Soon');
  });
});

test('a renamed field keeps its translations and its old name in them', async () => {
  const { id } = await course('Renamed', inRussian({ summary: 'Кратко' }));
  const renamed = courseFiles['course.yaml'].replace('  summary:\n', '  blurb:\n    x-renamed-from: summary\n');
  await server.restart({}, describedWith({ ...courseFiles, 'course.yaml': renamed }, { earlier: described }));
  expect((await list(admin, `/course/${id}`)).translations.ru.blurb).toBe('Кратко');
  const { response } = await admin.put(`/course/${id}`, inRussian({ summary: 'Иначе' }));
  expect(response.translations.ru.blurb).toBe('Иначе');
});
