/** What a call costs must not grow with other people's sockets and mail, or with rows that it does not show. */
import { CompiledQuery } from 'kysely';
import { expect, test } from 'vitest';
import { openChat } from '../../src/modules/chat/server/chats';
import { storeMessage } from '../../src/modules/chat/server/messages';
import { queueMail } from '../../src/modules/identity/server/messages/queue';
import { freePort } from '../support/ports';
import { serverForFile } from '../support/server';
import { socketOf } from '../support/socket';
import { statementsDuring, workOn } from '../support/statements';

const server = await serverForFile({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });

/** SQLite's own account of a statement. PostgreSQL rightly scans tables as small as these. */
async function expectNoScan({ sql, parameters }) {
  if (server.app.store.dialect !== 'sqlite') return;
  const { rows } = await server.app.store.db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters));
  expect(rows.map(({ detail }) => detail).join(), sql).not.toMatch(/SCAN|TEMP B-TREE/);
}

test('a socket that cannot see a saved entry costs no statement', async () => {
  const writer = await server.signInAs('user');
  const own = await socketOf(server, writer);
  const told = () => own.ofType('LIST_CHANGED').filter(({ data }) => data.entity === 'journalEntry').length;
  async function save() {
    const before = told();
    await writer.create('/journal-entries', { emotion: 'Joy' });
    await expect.poll(told, { timeout: 20_000 }).toBe(before + 1);
  }
  const cost = async () => workOn(['journalEntry', 'permissionProfile'], await statementsDuring(save)).statements;
  await save();
  const alone = await cost();
  for (const profile of ['user', 'therapist', 'editor']) {
    const other = await server.signInAs(profile);
    for (let count = 0; count < 10; count++) await socketOf(server, other);
  }
  await save();
  expect(await cost()).toBe(alone);
});

test('a page of chats reads that page, and no chat is beyond paging', async () => {
  const [therapist, user] = [await server.signInAs('therapist'), await server.signInAs('user')];
  const add = (count) =>
    server.asSystem(async (work) => {
      for (let made = 0; made < count; made++) {
        const chatId = await openChat(work, [therapist.user.id, user.user.id], 'Group');
        await storeMessage(work, {
          chatId,
          senderId: user.user.id,
          message: 'Hi',
          createdAt: new Date().toISOString(),
        });
      }
    });
  const listing = () => statementsDuring(() => therapist.get('/chat'));
  const cost = (statements) =>
    workOn(
      ['chatMember'],
      statements.filter(({ sql }) => sql.includes('"own"') || sql.includes('"firstName"')),
    );
  await add(30);
  const few = cost(await listing());
  await add(270);
  const many = await listing();
  expect(cost(many)).toEqual(few);
  await expectNoScan(many.find(({ sql }) => sql.includes('order by "usedAt"')));

  const pages = await Promise.all([1, 2, 3].map((page) => therapist.get(`/chat?isGroup=true&size=100&page=${page}`)));
  expect(new Set(pages.flatMap(({ response }) => response.rows.map(({ id }) => id))).size).toBe(300);
  for (const statement of await statementsDuring(() => therapist.get('/chat?isGroup=false')))
    if (statement.sql.includes('"own"')) await expectNoScan(statement);
  const unread = () => therapist.get('/chat/unread');
  expect((await unread()).response).toEqual({ people: 0, groups: 100 });
  expect(workOn(['chatMember'], await statementsDuring(unread)).rows).toBe(100);
});

test("deleting a user reads none of the others' mail", async () => {
  const letter = { subject: 'Hello', text: 'Hello' };
  await server.asSystem(async (work) => {
    for (let id = 0; id < 200; id++) await queueMail(work, { email: `${id}@example.org` }, { en: letter, ru: letter });
  });
  const { user } = await server.signInAs('user');
  const statements = await statementsDuring(() => server.admin.delete(`/user/${user.id}`));
  // The delivery job runs meanwhile, and takes one message at a time.
  const own = statements.filter(({ sql }) => sql.includes('"queuedMessage"') && !sql.includes('"dueAt"'));
  expect(workOn(['queuedMessage'], own)).toEqual({ statements: 2, rows: 0 });
  for (const statement of own) await expectNoScan(statement);
});
