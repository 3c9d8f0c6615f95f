/** The console as static files behind nginx, and a backend on another origin that knows only the required calls. */
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import Fastify from 'fastify';
import { SignJWT } from 'jose';
import { ADMIN } from './api';
import { scratchFolder } from './environment';
import { blocksOf, startNginx } from './nginx';

/** Serves a copy of `dist/web`, with `config` merged into its config.json, as the manual says. `path` is '' or '/admin'. */
export async function hostConsole(config, path = '') {
  const folder = scratchFolder();
  const root = join(folder, 'web', path);
  cpSync('dist/web', root, { recursive: true });
  const built = JSON.parse(readFileSync(join(root, 'config.json'), 'utf8'));
  writeFileSync(join(root, 'config.json'), JSON.stringify({ ...built, ...config }));
  let block = blocksOf('docs/own-backend.md', 'nginx')[0]
    .replace(/root .*/, `root ${join(folder, 'web')};`)
    .replaceAll('https://api.example.org', config.adminEndpoint);
  if (path) {
    const command = blocksOf('docs/deployment.md', 'sh').find((text) => text.includes('index.html'));
    execSync(command, { cwd: root });
    block = block.replace(/location [^]*/, () => `${blocksOf('docs/deployment.md', 'nginx')[1]} }`);
  }
  const host = await startNginx(block, folder);
  return { ...host, url: host.url + path, root };
}

/** Sign-in and the five calls of emotions. It ignores paging, hashes for itself and flags failures inside a 200. */
export async function startOwnBackend(titles) {
  const role = { id: 2, roleName: 'admin' };
  const userData = { id: 7, firstName: 'Olga', lastName: 'Berg', email: ADMIN.email, role };
  const token = await new SignJWT({ email: ADMIN.email, role, expires: Math.floor(Date.now() / 1000) + 3600 })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(Buffer.alloc(32, 1));
  const emotions = new Map();
  let lastId = 0;
  const add = (values) => emotions.set(++lastId, { ...values, id: lastId, creator: userData, createdAt: new Date() });
  for (const title of titles) add({ title });

  const server = Fastify({ forceCloseConnections: true });
  await server.register(cors, { methods: ['GET', 'POST', 'PUT', 'DELETE'] });
  await server.register(multipart, { attachFieldsToBody: 'keyValues' });
  server.post('/api/v1/login', async ({ body }) =>
    body.email === ADMIN.email && body.password === ADMIN.password
      ? { status: 200, response: { token, userData, challenged: false } }
      : { status: 400, errors: 'INVALID_CREDENTIALS' },
  );
  const signedIn = (method, path, answer) =>
    server.route({
      method,
      url: `/api/v1${path}`,
      handler: async ({ headers, params, body }, reply) =>
        headers.authorization === `Bearer ${token}`
          ? { status: 200, ...answer(emotions.get(Number(params.id)), body) }
          : reply.status(401).send(),
    });
  signedIn('GET', '/login-session/socket-token', () => ({ socketToken: 'unused' }));
  signedIn('GET', '/notifications', () => ({ response: [] }));
  signedIn('GET', '/emotion', () => ({ data: { rows: [...emotions.values()], count: emotions.size } }));
  signedIn('GET', '/emotion/:id', (row) => ({ response: [row] }));
  signedIn('POST', '/emotion', (_, body) => add(body) && { message: 'Created' });
  signedIn('PUT', '/emotion/:id', (row, body) => Object.assign(row, body) && { message: 'Updated' });
  signedIn('DELETE', '/emotion/:id', (row) => emotions.delete(row.id) && { message: 'Deleted' });
  return { url: await server.listen({ host: '127.0.0.1', port: 0 }), emotions, stop: () => server.close() };
}
