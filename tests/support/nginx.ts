/** Real nginx, set up by the very blocks that the manual gives. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram } from '../../scripts/programs';
import { scratchFolder } from './environment';
import { freePort } from './ports';

export const nginx = findProgram('nginx');

export const blocksOf = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n([^]+?)\`\`\``, 'g'))].map(
    ([, text]) => text,
  );

/** Runs a `server` block on loopback, without TLS. `folder` goes when it stops. */
export async function startNginx(block, folder = scratchFolder()) {
  const port = await freePort();
  chmodSync(folder, 0o755);
  const site = block.replace(/listen .*/, `listen 127.0.0.1:${port};`).replace(/ssl_.*/g, '');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const types = 'types { text/html html; text/css css; text/javascript js; application/json json; image/svg+xml svg; }';
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')} ${types} ${site} }`,
  );
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  await expect(() => once(connect(port, '127.0.0.1').end(), 'connect')).toPass();
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      if (child.kill()) await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}

/** A proxy at `/admin`, and the settings of a server behind it. */
export async function proxyBelowPath() {
  const PORT = String(await freePort());
  const proxy = await startNginx(blocksOf('docs/deployment.md', 'nginx')[0].replace(':3000', `:${PORT}`));
  return { ...proxy, settings: { PORT, PUBLIC_URL: `${proxy.url}/admin`, TRUST_PROXY: 'on' } };
}
