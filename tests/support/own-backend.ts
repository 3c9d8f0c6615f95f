/** The console as static files behind nginx, and a backend on another origin that knows only the specification. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import { expect } from '@playwright/test';
import Fastify from 'fastify';
import { SignJWT } from 'jose';
import { findProgram } from '../../scripts/programs';
import { ADMIN } from './api';
import { scratchFolder } from './environment';
import { freePort } from './ports';

export const nginx = findProgram('nginx');

/** Serves a copy of `dist/web`, with `config` merged into its config.json, by the very block that the manual gives. */
export async function hostConsole(config) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const root = join(folder, 'web');
  chmodSync(folder, 0o755);
  cpSync('dist/web', root, { recursive: true });
  const built = JSON.parse(readFileSync(join(root, 'config.json'), 'utf8'));
  writeFileSync(join(root, 'config.json'), JSON.stringify({ ...built, ...config }));
  const block = /```nginx\n([^]+?)```/
    .exec(readFileSync('docs/own-backend.md', 'utf8'))[1]
    .replace(/listen .*/, `listen 127.0.0.1:${port};`)
    .replace(/ssl_.*/g, '')
    .replace(/root .*/, `root ${root};`)
    .replaceAll('https://api.example.org', config.adminEndpoint);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const types = 'types { text/html html; text/css css; text/javascript js; application/json json; image/svg+xml svg; }';
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')} ${types} ${block} }`,
  );
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(url)).toPass();
  return {
    url,
    root,
    async stop() {
      if (child.kill()) await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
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
