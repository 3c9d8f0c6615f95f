import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import compress from '@fastify/compress';
import fastifyStatic from '@fastify/static';
import react from '@vitejs/plugin-react';
import Fastify from 'fastify';
import { build } from 'vite';

/** Builds one of the stock applications, and serves it with Brotli over the given rows. */
export async function serveStock(
  resource: 'events' | 'users',
  rows: { id: number }[],
): Promise<{ url: string; stop(): Promise<unknown> }> {
  const outDir = resolve('.cache/stock', resource);
  await build({
    configFile: false,
    root: `scripts/bench/support/stock/${resource}`,
    plugins: [react()],
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
  });
  for (const name of readdirSync(join(outDir, 'assets'))) {
    const file = join(outDir, 'assets', name);
    writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
  }
  const server = Fastify({ forceCloseConnections: true });
  await server.register(fastifyStatic, { root: outDir, preCompressed: true });
  await server.register(compress);
  server.get<{ Querystring: { range: string } }>(`/api/${resource}`, async ({ query }, reply) => {
    const [first, last] = JSON.parse(query.range) as [number, number];
    reply.header('content-range', `${resource} ${first}-${last}/${rows.length}`);
    return rows.slice(first, last + 1);
  });
  server.get<{ Params: { id: string } }>(`/api/${resource}/:id`, async ({ params }) =>
    rows.find(({ id }) => String(id) === params.id),
  );
  return { url: await server.listen({ host: '127.0.0.1', port: 0 }), stop: () => server.close() };
}
