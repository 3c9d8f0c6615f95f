import { startTestServer } from 'haven-console/testing';
import { expect, onTestFinished, test } from 'vitest';
import { project } from '../src/generated/project';

test('the administrator is the only user of a new installation', async () => {
  const server = await startTestServer(project);
  onTestFinished(server.stop);
  const { status, response } = await server.call('GET', '/api/v1/user');
  expect(status).toBe(200);
  expect(response).toMatchObject({ count: 1 });
});
