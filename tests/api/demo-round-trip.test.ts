import { catalog } from '../support/project';
import { expect, test } from 'vitest';
import { isImportable } from '../../src/engine/contract/sheet/columns';
import { signIn } from '../support/api';
import { serverForFile } from '../support/server';
import { importFile } from '../support/sheets';

const server = await serverForFile({}, { demo: true });
const password = /the password (\S+)/.exec(server.app.notices.join('\n'))[1];
const admin = await signIn(server.url, { email: 'administrator@demo.example', password });

const listed = Object.values(catalog.entities).filter(({ calls }) => calls.list);

test.each(listed.map((entity) => [entity.name, entity]))(
  'the demo rows of %s export, and import back unchanged',
  async (_name, entity) => {
    const path = entity.calls.list.path.replace('/api/v1', '');
    for (const query of ['format=csv', 'labels=ru', 'format=xlsx&labels=en']) {
      const { status, body, headers } = await admin.get(`${path}/export?${query}`);
      expect(status).toBe(200);
      const answer = await importFile(admin, path, body);
      const unchanged = Number(headers.get('x-total-count'));
      expect(answer.body).toMatchObject(
        isImportable(entity)
          ? {
              response: {
                unchanged,
                created: 0,
                updated: 0,
                notes: expect.not.arrayContaining([expect.objectContaining({ msg: 'IMPORT_COLUMN_UNMATCHED' })]),
              },
            }
          : { status: 404 },
      );
    }
  },
);

test('no secret leaves in an export', async () => {
  const [client] = (await admin.get('/client')).response.rows;
  expect((await admin.get('/client/export')).body.toString()).not.toContain(client.apiKey);
  expect((await admin.get('/user/export')).body.toString()).not.toContain('argon2');
});

test('the demo rows that people would have made name who did', async () => {
  const paths = ['emotion', 'gallery', 'client', 'client-platform', 'platform', 'ipfilter'];
  for (const path of paths) {
    const { rows, items } = (await admin.get(`/${path}`)).response;
    expect(new Set((rows ?? items).map(({ creator }) => creator?.firstName)), path).toEqual(
      new Set([['emotion', 'gallery'].includes(path) ? 'Emeka' : 'Ada']),
    );
  }
});
