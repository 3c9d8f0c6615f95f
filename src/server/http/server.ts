import { randomUUID } from 'node:crypto';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import type { App } from '../core/app';
import { serveConsole } from './console';
import { sendFailure } from './errors';
import { MULTIPART_LIMITS } from './multipart';
import { addRoutes } from './routes';

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  // MUI writes its styles into the page.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'blob:', 'data:'],
  mediaSrc: ["'self'", 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** A bodiless DELETE or POST often carries a JSON content type all the same. */
function acceptEmptyJson(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) =>
    text === '' ? done(null, undefined) : parse(request, text, done),
  );
}

export async function buildServer(app: App, consoleFolder: string | undefined): Promise<FastifyInstance> {
  const { TRUST_PROXY, ALLOWED_ORIGINS, PUBLIC_URL } = app.settings;
  const server = Fastify({
    loggerInstance: app.log,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    trustProxy: typeof TRUST_PROXY === 'number' ? (_address, hop) => hop < TRUST_PROXY : TRUST_PROXY,
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true, maxParamLength: 2000 },
    frameworkErrors: (error, request, reply) => void sendFailure(error, request, reply),
  });
  server.setErrorHandler(sendFailure);
  acceptEmptyJson(server);
  server.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));
  // The route's pattern stands for the address, whose path and query may hold tokens, notes and names.
  server.addHook('onResponse', async (request, reply) => {
    const { method, routeOptions, actor } = request;
    request.log.info(
      {
        method,
        route: routeOptions.url,
        status: reply.statusCode,
        ms: Math.round(reply.elapsedTime),
        userId: actor?.userId,
      },
      'request',
    );
  });
  await server.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: PUBLIC_URL?.startsWith('https:') ?? false,
    xFrameOptions: { action: 'deny' },
  });
  if (ALLOWED_ORIGINS.length > 0) {
    await server.register(cors, {
      origin: ALLOWED_ORIGINS,
      methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
      exposedHeaders: ['content-range', 'content-disposition'],
    });
  }
  await server.register(multipart, { limits: MULTIPART_LIMITS });
  for (const feature of app.features) await feature.http?.(server, app);
  addRoutes(server, app);
  await serveConsole(server, app, consoleFolder);
  return server;
}
