import { project } from '../../src/generated/project';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram, INSTALL_COMMANDS } from '../../scripts/programs';
import { readSettings } from '../../src/engine/server/core/settings';
import { scratchFolder } from '../support/environment';
import { listenedOn } from '../support/listening';
import { freePort } from '../support/ports';
import { startServer } from '../support/server';
import { socketOf } from '../support/socket';

const NGINX = findProgram('nginx');
const NGINX_IDLE_SECONDS = 60;

/** A server with this ping behind nginx, whose timeout is scaled down as the default ping is to one second. */
async function socketBehindNginx(SOCKET_PING_SECONDS) {
  const server = await startServer({ SOCKET_PING_SECONDS });
  const [folder, port] = [scratchFolder(), await freePort()];
  const idleMs = Math.round((NGINX_IDLE_SECONDS * 1000) / readSettings(project, {}).SOCKET_PING_SECONDS);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, 'conf'),
    `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${temporary.join(' ')} server { listen 127.0.0.1:${port}; location / {
      proxy_pass ${server.url}; proxy_http_version 1.1; proxy_read_timeout ${idleMs}ms;
      proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; } } }`,
  );
  const nginx = spawn(NGINX, ['-p', folder, '-c', 'conf', '-e', 'stderr'], { stdio: 'ignore' });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  await listenedOn(port);
  return socketOf({ url: `http://127.0.0.1:${port}` }, server.admin);
}

test("pings keep an idle socket open behind nginx's default timeout", async ({ skip }) => {
  if (!NGINX) skip(`nginx is absent: ${INSTALL_COMMANDS.nginx}`);
  const pinged = await socketBehindNginx('1');
  const unpinged = await socketBehindNginx('3600');
  expect(await unpinged.closed).toBe(1006);
  expect(pinged.socket.readyState).toBe(pinged.socket.OPEN);
  await pinged.drained();
});
