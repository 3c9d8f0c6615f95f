import { ADMIN, apiClient, signIn } from '../../../../tests/support/api';
import { button, expect, openAs, signInByForm, test, toast, violations } from '../../../../tests/support/browser';
import { addAccount, person } from '../../../../tests/support/people';

const MARKUP = '<img src=x onerror=alert(1)> Привет 🙂';

const texts = (page) => page.locator('.bubble p');

async function say(page, text) {
  await page.getByRole('textbox', { name: 'Write a message' }).fill(text);
  await page.keyboard.press('Enter');
}

/** As a browser does when its network is back; it spares the wait for the next retry. */
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

test('two browsers chat across a restart, and nothing is lost or doubled', async ({ page, browser, launch }) => {
  const server = await launch({ SIGN_IN_ROLES: '2,3' });
  const admin = await signIn(server.url, ADMIN);
  const therapist = await addAccount(server, admin, { roleId: 3, firstName: 'Тамара' });
  const other = await browser.newPage();
  await openAs(other, server, therapist, '/chat');
  await openAs(page, server, admin, '/chat');

  await button(page, 'New chat').click();
  await page.getByRole('combobox', { name: 'Person' }).fill('там');
  await page.getByRole('option', { name: /Тамара/ }).click();
  await button(page, 'Start').click();
  const listed = other.getByRole('link', { name: /Haven Administrator/ });
  await expect(listed).toBeVisible();
  await say(page, MARKUP);
  await expect(toast(other)).toHaveText(`${MARKUP} Haven Administrator`);
  await expect(listed).toContainText('Unread: 1');
  await expect(toast(page)).toBeHidden();
  await listed.click();
  await expect(listed).not.toContainText('Unread');

  await server.kill('SIGKILL');
  await say(page, 'While it was down');
  await expect(page.getByText('Waiting to be sent')).toBeVisible();
  await expect(other.getByText('No connection')).toBeVisible();
  await server.start();
  await page.reload();
  await expect(texts(page)).toHaveText([MARKUP, 'While it was down']);
  await expect(page.getByText('Waiting to be sent')).toBeHidden();
  await comeOnline(other);
  await expect(texts(other)).toHaveCount(2);

  // The server takes this one, but its answer is lost, so it is sent again.
  await other.route('**/messages', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await say(other, 'Answer lost');
  await expect(texts(page)).toHaveCount(3);
  await say(other, 'Last');
  for (const one of [page, other])
    await expect(texts(one)).toHaveText([MARKUP, 'While it was down', 'Answer lost', 'Last']);
  expect(await violations(page)).toEqual([]);

  await therapist.post('/logout');
  await expect(other.getByRole('heading', { name: 'Dashboard Login' })).toBeVisible();
  await other.close();
});

test('a group shows its history a page at a time, gains a member, and can be left', async ({
  page,
  server,
  admin,
  open,
}) => {
  const therapist = await addAccount(server, admin, { roleId: 3 });
  const { id } = await therapist.create('/chat', { memberIds: [admin.user.id], title: 'Supervision' });
  const all = Array.from({ length: 32 }, (_, index) => `Number ${index}`);
  for (const message of all) await therapist.create(`/chat/${id}/messages`, { message });
  await open('/groupChat');
  await page.getByRole('link', { name: /Supervision/ }).click();
  await expect(texts(page)).toHaveText(all.slice(2));
  await expect(texts(page).last()).toBeInViewport();
  await button(page, 'Show earlier messages').click();
  await expect(texts(page)).toHaveText(all);
  await addAccount(server, admin, { firstName: 'Newcomer' });
  await button(page, 'Add members').click();
  await page.getByRole('combobox', { name: 'Members' }).fill('newcomer');
  await page.getByRole('option', { name: /Newcomer/ }).click();
  await button(page, 'Add').click();
  await expect(page.getByRole('region', { name: 'Supervision' })).toContainText('Newcomer');
  await button(page, 'Leave').click();
  await button(page, 'OK').click();
  await expect(page.getByRole('link', { name: /Supervision/ })).toBeHidden();
});

const composer = (page) => page.getByRole('textbox', { name: 'Write a message' });

test('a draft and a message written offline wait for their writer, and for nobody else', async ({
  page,
  server,
  admin,
}) => {
  const [writer, other] = [
    await addAccount(server, admin, { roleId: 2 }),
    await addAccount(server, admin, { roleId: 2 }),
  ];
  const { id } = await writer.create('/chat', { memberIds: [other.user.id], title: 'Waiting room' });
  const sent = async () => (await other.get(`/chat/${id}/messages`)).response.rows;
  const enter = async () => {
    await page.getByRole('link', { name: 'Chat', exact: true }).click();
    await page.getByRole('link', { name: /^Groups/ }).click();
    await page.getByRole('link', { name: /Waiting room/ }).click();
  };
  await openAs(page, server, writer, `/groupChat/${id}`);
  await page.route('**/chat/*/messages', (route) => route.abort());
  await say(page, 'Written offline');
  await composer(page).fill('Half a thought');
  await enter();
  await expect(composer(page)).toHaveValue('Half a thought');

  await writer.post('/logout');
  await expect(page.getByRole('heading', { name: 'Dashboard Login' })).toBeVisible();
  await page.unrouteAll();
  await signInByForm(page, other);
  await enter();
  await expect(composer(page)).toHaveValue('');
  await expect(texts(page)).toHaveCount(0);
  expect(await sent()).toEqual([]);

  const token = await page.evaluate(() => localStorage.getItem('authToken'));
  await apiClient(server.url, token).post('/logout');
  await signInByForm(page, writer);
  await enter();
  await expect(composer(page)).toHaveValue('Half a thought');
  await expect.poll(sent).toMatchObject([{ message: 'Written offline', senderId: writer.user.id }]);
});

test('chats are paged, follow messages without the list, and follow their members', async ({ page, server, admin }) => {
  const viewer = await addAccount(server, admin, { roleId: 2 });
  const member = await addAccount(server, admin, { roleId: 3 });
  const [kept, blocked] = [
    await admin.create('/user', person({ firstName: 'Ottilie' })),
    await admin.create('/user', person({ firstName: 'Barnaby' })),
  ];
  const start = (title) => viewer.create('/chat', { memberIds: [member.user.id], title });
  const oldest = await start('Oldest');
  for (let count = 0; count < 50; count++) await start(`Group ${count}`);
  const listed = page.getByRole('region', { name: 'Conversations' }).getByRole('listitem');
  await openAs(page, server, viewer, '/connection-check');
  await expect(page.getByText('Connected', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Chat', exact: true }).click();
  await page.getByRole('link', { name: /^Groups/ }).click();
  await expect(listed).toHaveCount(50);
  await button(page, 'Show more conversations').click();
  await page.getByRole('link', { name: /Oldest/ }).click();

  const lists = [];
  page.on('request', (request) => new URL(request.url()).pathname === '/api/v1/chat' && lists.push(request.url()));
  for (const message of ['One', 'Two']) await member.create(`/chat/${oldest.id}/messages`, { message });
  await expect(listed.first()).toHaveText('OldestTwo');
  await composer(page).fill('Once');
  await page.getByRole('button', { name: 'Send' }).dblclick();
  await expect(listed.first()).toHaveText('OldestOnce');
  await expect(texts(page)).toHaveText(['One', 'Two', 'Once']);
  expect(lists).toEqual([]);

  await button(page, 'Add members').click();
  for (const name of ['Ottilie', 'Barnaby']) {
    await page.getByRole('combobox', { name: 'Members' }).fill(name);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: new RegExp(name) })).toBeVisible();
  }
  await admin.put(`/user/${blocked.id}`, { isBlocked: true });
  await button(page, 'Add').click();
  await expect(toast(page)).toContainText('You can no longer chat with Barnaby');
  await button(page, 'Add').click();
  await expect(page.getByRole('region', { name: 'Oldest' })).toContainText(kept.firstName);

  await admin.delete(`/user/${member.user.id}`);
  await expect(texts(page)).toHaveText(['Once']);
  await composer(page).fill('Too late');
  await viewer.post(`/chat/${oldest.id}/leave`);
  await expect(page.getByText('You have no such conversation')).toBeVisible();
  await expect(page.getByText('Not sent: Too late')).toBeVisible();
});

test('the socket echoes, pings each minute, and retries at growing intervals', async ({ page, launch }) => {
  const server = await launch();
  const sent = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(String(payload)).type)),
  );
  await page.clock.install();
  await openAs(page, server, await signIn(server.url, ADMIN), '/connection-check');
  await page.getByRole('textbox', { name: 'Message' }).fill(MARKUP);
  await button(page, 'Send').click();
  await expect(page.getByRole('log')).toContainText(MARKUP);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 61_000);
  await expect.poll(() => sent).toEqual(['ECHO', 'PING']);

  await page.evaluate(() => {
    const original = fetch;
    window.attempts = [Date.now()];
    window.fetch = (url, options) => {
      if (String(url).endsWith('/socket-token')) window.attempts.push(Date.now());
      return original(url, options);
    };
  });
  await server.kill();
  await expect(page.getByText('Not connected')).toBeVisible();
  const delays = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100].map((seconds) => seconds * 1000);
  for (const delay of delays) {
    const failed = page.waitForEvent('console', (line) => line.text().startsWith('The socket could not be opened'));
    await page.clock.fastForward(delay - 1);
    await page.clock.fastForward(1);
    await failed;
  }
  expect(await page.evaluate(() => window.attempts.slice(1).map((at, index) => at - window.attempts[index]))).toEqual(
    delays,
  );
});

test('a backend that only lists chats, whole and without their time of use, is enough', async ({ page, launch }) => {
  const server = await launch();
  const admin = await signIn(server.url, ADMIN);
  const therapist = await addAccount(server, admin, { roleId: 3 });
  for (const title of [undefined, 'Older', 'Newer']) {
    const { id } = await therapist.create('/chat', { memberIds: [admin.user.id], title });
    await therapist.create(`/chat/${id}/messages`, { message: `In ${title}` });
  }
  await page.route(/api\/v1\/chat\/(\d+|unread)$/, (route) => route.fulfill({ status: 404 }));
  await page.route(/api\/v1\/chat\?/, async (route) => {
    const { rows, count } = (await admin.get('/chat')).response;
    await route.fulfill({ json: { rows: rows.map((chat) => ({ ...chat, usedAt: undefined })), count } });
  });
  await openAs(page, server, admin, '/groupChat');
  await expect(page.locator('.chat-list li strong')).toHaveText(['Newer', 'Older']);
  await expect(page.locator('.chat-list header a')).toHaveText([/1$/, /2$/]);
  await page.getByRole('link', { name: /Older/ }).click();
  await expect(texts(page)).toHaveText(['In Older']);
});
