import buildSerializer from 'fast-json-stringify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Actor } from '../access/actor';
import type { App } from '../core/app';
import { Failure } from '../core/failure';
import type { Call } from '../core/feature';
import { readerFor } from '../core/work';
import { entityHandlers } from '../resource/handlers';
import type { Upload } from '../resource/upload';
import { admission } from './caller';
import { inlined, operationsOf, type Operation } from './description';
import { answerOnce, receiptKeyOf } from './idempotency';
import { fileParts, readMultipart } from './multipart';
import { validatorOf } from './validation';

const MESSAGES: Record<string, string> = { create: 'CREATED', update: 'UPDATED', delete: 'DELETED' };

const PARAMETER = /\{(\w+)\}/g;

/** Compiling every route's schemas at start would take seconds. */
function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** An entity's calls are checked by the engine, from the same declarations as its form. */
function handlerOf(app: App, operation: Operation): (call: Call) => Promise<unknown> {
  const { operationId, 'x-entity': entity, 'x-call': name = '' } = operation;
  const generic = entityHandlers[name];
  if (entity && generic) return (call) => generic(call, call.app.entity(entity));
  const handler = app.features.find(({ handlers }) => handlers?.[operationId])?.handlers?.[operationId];
  if (!handler) throw new Error(`No feature handles ${operationId}.`);
  const validator = lazily(() => validatorOf(app.description, operation));
  return (call) => {
    validator()(call);
    return handler(call as never);
  };
}

/** A caller who has hung up takes the request for failed, so it is not begun. Once begun, it is finished. */
function unlessAbandoned({ socket }: FastifyRequest, reply: FastifyReply): () => void {
  let isBegun = false;
  return () => {
    if (!isBegun && !socket.writable && !reply.raw.writableEnded) throw new Failure(499, 'REQUEST_ABANDONED');
    isBegun = true;
  };
}

function asJson(reply: FastifyReply, answer: string): string {
  reply.type('application/json; charset=utf-8');
  return answer;
}

function routeOf(app: App, operation: Operation): (request: FastifyRequest, reply: FastifyReply) => Promise<unknown> {
  const handle = handlerOf(app, operation);
  const files = lazily(() => fileParts(app, operation));
  const schema = operation.responses[200].content['application/json']?.schema;
  // Only what the schema declares is written, so an undeclared column cannot leak.
  const serializer = lazily(() => buildSerializer(inlined(app.description, schema) as object));
  const { 'x-envelope': envelope = 'response', 'x-message': message = MESSAGES[operation['x-call'] ?? ''] ?? 'OK' } =
    operation;
  const render = (payload: unknown): string =>
    serializer()(envelope === 'none' ? payload : { status: 200, message, [envelope]: payload });

  return async (request, reply) => {
    const uploads: Upload[] = [];
    try {
      let body = request.isMultipart() ? await readMultipart(app, request, files(), uploads) : request.body;
      for (const { decodeBody } of app.features) if (decodeBody) body = await decodeBody(request, body);
      const [params, query] = [request.params, request.query] as Record<string, unknown>[] as [
        Call['params'],
        Call['query'],
      ];
      const admitWrite = unlessAbandoned(request, reply);
      const hasLeft = (): boolean => request.socket.destroyed && !reply.raw.writableEnded;
      const call = {
        ...readerFor(app, request.actor as Actor),
        params,
        query,
        body,
        request,
        reply,
        admitWrite,
        hasLeft,
      };
      const key = schema && receiptKeyOf(call, operation);
      if (key) return asJson(reply, await answerOnce(call, { operation, handle, render }, key));
      const payload = await handle(call);
      return !schema || reply.sent ? reply : asJson(reply, render(payload));
    } finally {
      for (const upload of uploads)
        await upload.release().catch((err: unknown) => request.log.error({ err }, 'upload not released'));
    }
  };
}

/**
 * The operation's path, and its `x-also-at`. That one may be another operation's path too: its parameters then claim
 * only the values that match their patterns.
 */
function urlsOf({ path, parameters, 'x-also-at': also }: Operation): string[] {
  const claiming = (_whole: string, name: string): string =>
    `:${name}(${String(parameters.find((parameter) => parameter.name === name)?.schema.pattern ?? '.+')})`;
  return [path.replace(PARAMETER, ':$1'), ...(also ? [also.replace(PARAMETER, claiming)] : [])];
}

/** One route for each operation of the description, and no other under `/api`. */
export function addRoutes(server: FastifyInstance, app: App): void {
  server.decorateRequest('actor', null);
  for (const operation of operationsOf(app.description)) {
    const route = {
      method: operation.method,
      config: { operation },
      // Some specified GETs change state, and a HEAD would run them.
      exposeHeadRoute: operation['x-head'] ?? false,
      onRequest: admission(app, operation),
      handler: routeOf(app, operation),
    };
    for (const url of urlsOf(operation)) server.route({ ...route, url });
  }
}
