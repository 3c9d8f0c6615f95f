import { connect } from 'node:net';
import { afterAll, describe, expect, test } from 'vitest';
import { ADMIN, form, signIn } from '../support/api';
import { eventually, launch } from '../support/installations';
import { startProcess } from '../support/process';

const METRICS_TOKEN = 'a-token-for-the-scraper';
const server = await startProcess({ LOG_LEVEL: 'info', SLOW_SENDER_SECONDS: '2', METRICS_TOKEN });
afterAll(() => server.stop());
const admin = await signIn(server.url, ADMIN);

/** All that the server says to these bytes until it hangs up. `drip` follows again and again. */
function answerTo(text, drip = '') {
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  const dripping = setInterval(() => socket.write(drip), 300);
  let heard = '';
  socket.on('data', (chunk) => (heard += chunk)).on('error', () => undefined);
  socket.write(text);
  return new Promise((resolve) => socket.on('close', () => resolve(heard))).finally(() => clearInterval(dripping));
}

const head = (type, length) =>
  `POST /api/v1/emotion HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer ${admin.token}\r\ncontent-type: ${type}\r\ncontent-length: ${length}\r\n`;

describe('limits', () => {
  const fields = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`field${n}`, value]));
  const nested = (depth) => `{"title":"Deep ${depth}","extra":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  const send = (body) => answerTo(`${head('application/json', body.length)}connection: close\r\n\r\n${body}`);

  test.each([
    ['a JSON body over 1 MiB', () => ({ title: 'x'.repeat(1_048_576) }), 'REQUEST_TOO_LARGE'],
    ['more than 1,200 JSON fields', () => fields(1201, 1), 'TOO_MANY_FIELDS'],
    ['more than 1,200 form fields', () => form(fields(1201, 1)), 'REQUEST_TOO_LARGE'],
    ['form text over 1 MB in all', () => form(fields(3, 'x'.repeat(400_000))), 'REQUEST_TOO_LARGE'],
  ])('%s is refused', async (_name, body, message) => {
    expect((await admin.post('/emotion', body())).body).toMatchObject({ status: 413, message });
  });

  test('JSON may nest 64 deep and no deeper', async () => {
    expect(await send(nested(64))).toMatch(/^HTTP\/1.1 200/);
    for (const depth of [65, 200_000]) expect(await send(nested(depth))).toMatch(/^HTTP\/1.1 400[^]*TOO_DEEP/);
  });

  test('what is not HTTP, and headers over 16 KiB, are refused in the wire format', async () => {
    expect(await answerTo('hello\r\n\r\n')).toMatch(/^HTTP\/1.1 400[^]*"errors":"INVALID_REQUEST"/);
    expect(await answerTo(`GET / HTTP/1.1\r\ncookie: ${'x'.repeat(17_000)}\r\n\r\n`)).toMatch(/^HTTP\/1.1 431/);
  });

  test('senders that stall or trickle are dropped', async () => {
    const part = '--b\r\ncontent-disposition: form-data; name="image"; filename="a.png"\r\n\r\n';
    const answers = await Promise.all([
      answerTo('GET /healthz HTTP/1.1\r\nhost: loc'),
      answerTo(`${head('application/json', 5000)}\r\n{`),
      answerTo(`${head('multipart/form-data; boundary=b', 500_000)}\r\n${part}`, 'x'),
    ]);
    for (const answer of answers) expect(answer).toMatch(/^HTTP\/1.1 408[^]*REQUEST_TOO_SLOW/);
  });

  test('a steady sender may take as long as it needs', async () => {
    const answer = await answerTo(
      `${head('application/json', 18 + 15 * 2000)}connection: close\r\n\r\n{"title":"Steady"}`,
      ' '.repeat(2000),
    );
    expect(answer).toMatch(/^HTTP\/1.1 200/);
  });
});

describe('seeing it run', () => {
  test('an answer carries the id of its line in the log, which holds no query', async () => {
    const { headers } = await admin.request('GET', '/emotion?q=private', undefined, {
      'x-request-id': 'chosen-by-caller',
    });
    const id = headers.get('x-request-id');
    expect(id).toMatch(/^[\da-f-]{36}$/);
    const line = await eventually(() => JSON.parse(server.output.split('\n').find((text) => text.includes(id))));
    expect(line).toMatchObject({ reqId: id, method: 'GET', route: '/api/v1/emotion', status: 200 });
    expect(server.output).not.toContain('private');
  });

  test("a trusted proxy's request id is kept, and without a token there are no metrics", async () => {
    const proxied = await launch({ TRUST_PROXY: 'on' });
    const answer = await fetch(`${proxied.url}/metrics`, { headers: { 'x-request-id': 'from-the-proxy' } });
    expect([answer.status, answer.headers.get('x-request-id')]).toEqual([404, 'from-the-proxy']);
  });

  test('metrics need their token, and count by route', async () => {
    const scrape = (token) => fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
    for (const token of ['', 'wrong', admin.token]) expect((await scrape(token)).status).toBe(401);
    for (const id of [901, 902]) await admin.get(`/gallery/${id}`);
    const lines = (await (await scrape(METRICS_TOKEN)).text()).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        'haven_http_request_duration_seconds_count{method="GET",route="/api/v1/gallery/:id",status="404"} 2',
        'haven_up{part="database"} 1',
        'haven_job_failures_total{name="trash"} 0',
        expect.stringMatching(/^process_resident_memory_bytes \d+/),
      ]),
    );
  });
});
