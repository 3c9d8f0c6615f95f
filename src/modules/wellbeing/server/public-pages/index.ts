import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { decodeText, type App, type Feature } from 'haven-console/server';

const TEXTS = ['privacy', 'terms', 'faq'].flatMap((page) => [`${page}.md`, `${page}.ru.md`]);

/** The operator's files in `DATA_DIR/pages`, read at each request. One that is not installed answers 204. */
function servePages(server: FastifyInstance, { settings }: App): void {
  const installed = (name: string): Promise<Buffer | undefined> =>
    readFile(join(settings.DATA_DIR, 'pages', name)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      return undefined;
    });

  for (const name of TEXTS) {
    server.get(`/pages/${name}`, async (_request, reply) => {
      const text = await installed(name);
      return text ? reply.type('text/markdown; charset=utf-8').send(decodeText(text)) : reply.status(204).send();
    });
  }
  server.get('/primer.pdf', async (_request, reply) => {
    const primer = await installed('primer.pdf');
    if (!primer) return reply.status(204).send();
    // The one answer that the console may frame.
    reply.headers({ 'content-security-policy': "frame-ancestors 'self'", 'x-frame-options': 'SAMEORIGIN' });
    return reply.type('application/pdf').send(primer);
  });
}

export const publicPages: Feature = { http: servePages };
