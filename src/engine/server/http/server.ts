import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { LIST_OPTIONS, LIST_OPTIONS_HEADER } from '../../contract/list-options';
import type { App } from '../core/app';
import { Failure } from '../core/failure';
import { basePathOf, keepBelowBase, strippingBase } from './base-path';
import { serveConsole } from './console';
import { sendFailure } from './errors';
import { dropForwardedPorts } from './forwarded';
import { ACCEPTS_KEYS_HEADER, REPLAYED_HEADER } from './idempotency';
import {
  dropSlowSenders,
  MAX_JSON_BYTES,
  MAX_REQUEST_MS,
  MAX_SILENCE_MS,
  parseJsonWithinLimits,
  refuseConnection,
} from './limits';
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

const REQUEST_ID = 'x-request-id';

/** A proxy's id is kept, so that its log and this one can be read together. */
function requestIdOf({ headers }: IncomingMessage, isBehindProxy: boolean): string {
  const given = String(headers[REQUEST_ID] ?? '');
  return isBehindProxy && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}

/** The port is open before the start is over, since links need its number. No answer may come from half a server. */
function holdRequests(server: FastifyInstance, started: Promise<boolean>): void {
  let isStarted = false;
  void started.then((succeeded) => (isStarted = succeeded));
  server.addHook('onRequest', (_request, _reply, done) => {
    if (isStarted) done();
    else void started.then((succeeded) => done(succeeded ? undefined : new Failure(503, 'NOT_READY')));
  });
}

/** Requests wait for `started`, which tells whether the start succeeded. */
export async function buildServer(
  app: App,
  consoleFolder: string | undefined,
  started: Promise<boolean>,
): Promise<FastifyInstance> {
  const { TRUST_PROXY, ALLOWED_ORIGINS, PUBLIC_URL } = app.settings;
  const patienceMs = app.settings.SLOW_SENDER_SECONDS * 1000;
  const base = basePathOf(app.settings);
  const server = Fastify({
    rewriteUrl: strippingBase(base),
    loggerInstance: app.log,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: (request) => requestIdOf(request, TRUST_PROXY !== 0),
    bodyLimit: MAX_JSON_BYTES,
    requestTimeout: MAX_REQUEST_MS,
    connectionTimeout: MAX_SILENCE_MS,
    http: { headersTimeout: patienceMs, requestTimeout: MAX_REQUEST_MS, connectionsCheckingInterval: 1000 },
    clientErrorHandler: refuseConnection,
    // A request that arrives on an open connection during a stop is still served.
    return503OnClosing: false,
    trustProxy: typeof TRUST_PROXY === 'number' ? (_address, hop) => hop < TRUST_PROXY : TRUST_PROXY,
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true, maxParamLength: 2000 },
    frameworkErrors: (error, request, reply) => void sendFailure(error, request, reply),
  });
  server.setErrorHandler(sendFailure);
  keepBelowBase(server, base);
  holdRequests(server, started);
  dropForwardedPorts(server);
  parseJsonWithinLimits(server);
  dropSlowSenders(server, patienceMs);
  server.addHook(
    'onRequest',
    async ({ id }, reply) =>
      void reply.headers({
        'cache-control': 'no-store',
        [REQUEST_ID]: id,
        [ACCEPTS_KEYS_HEADER]: 'true',
        [LIST_OPTIONS_HEADER]: LIST_OPTIONS.join(', '),
      }),
  );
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
  const secure = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: PUBLIC_URL?.startsWith('https:') ?? false,
    xFrameOptions: { action: 'deny' },
  });
  // Fastify's own plugin for this would read the policy again for each request.
  server.addHook('onRequest', (request, reply, done) => secure(request.raw, reply.raw, () => done()));
  if (ALLOWED_ORIGINS.length > 0) {
    await server.register(cors, {
      origin: ALLOWED_ORIGINS,
      methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
      exposedHeaders: [
        'content-range',
        'content-disposition',
        'date',
        'retry-after',
        REQUEST_ID,
        ACCEPTS_KEYS_HEADER,
        REPLAYED_HEADER,
        LIST_OPTIONS_HEADER,
      ],
    });
  }
  await server.register(multipart, { limits: MULTIPART_LIMITS });
  for (const feature of app.features) await feature.http?.(server, app);
  addRoutes(server, app);
  await serveConsole(server, app, consoleFolder);
  return server;
}
