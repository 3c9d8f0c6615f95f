import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Failure, invalid, tooLarge } from '../core/failure';

export const MAX_JSON_BYTES = 1_048_576;
const MAX_JSON_DEPTH = 64;
const MAX_JSON_FIELDS = 1200;
/** Enough for the largest upload at half a megabit a second. */
export const MAX_REQUEST_MS = 3_600_000;
/** For a connection on which nothing moves either way, such as a download that its reader has stopped taking. */
export const MAX_SILENCE_MS = 900_000;
const MIN_BYTES_A_PERIOD = 1000;

/** Walks level by level: the nesting that it refuses would overflow a recursive walk. */
export function refusalOfShape(body: unknown): Failure | undefined {
  const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
  for (let level = [body].filter(isNested), depth = 1; level.length > 0; depth++) {
    if (depth > MAX_JSON_DEPTH) return invalid({ msg: 'TOO_DEEP' });
    if (level.some((value) => !Array.isArray(value) && Object.keys(value).length > MAX_JSON_FIELDS))
      return tooLarge('TOO_MANY_FIELDS');
    level = level.flatMap((value) => Object.values(value).filter(isNested));
  }
  return undefined;
}

export function parseJsonWithinLimits(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    // A bodiless DELETE or POST often carries a JSON content type all the same.
    if (text === '') return done(null, undefined);
    return parse(request, text, (error, body: unknown) => done(error ?? refusalOfShape(body) ?? null, body));
  });
}

function hangUp(socket: Duplex, failure: Failure): void {
  const body = JSON.stringify(failure);
  const head = [
    `HTTP/1.1 ${failure.status} ${STATUS_CODES[failure.status]}`,
    'content-type: application/json; charset=utf-8',
    `content-length: ${body.length}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

const tooSlow = (): Failure => new Failure(408, 'REQUEST_TOO_SLOW');

/** Answers, in the one wire format, what never became a request. */
export function refuseConnection({ code }: Error & { code?: string }, socket: Duplex): void {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return hangUp(socket, tooSlow());
  hangUp(socket, code === 'HPE_HEADER_OVERFLOW' ? new Failure(431, 'REQUEST_TOO_LARGE') : invalid());
}

const hasBody = ({ headers }: FastifyRequest): boolean =>
  Number(headers['content-length']) > 0 || 'transfer-encoding' in headers;

/** Hangs up on a body that stalls or trickles. Node itself watches only the headers and the total time. */
export function dropSlowSenders(server: FastifyInstance, periodMs: number): void {
  server.addHook('onRequest', async (request, reply) => {
    if (!hasBody(request)) return;
    const { raw, socket } = request;
    let seen = socket.bytesRead;
    const watch = setInterval(() => {
      if (raw.complete || socket.destroyed) return clearInterval(watch);
      // Bytes that wait unread mean that the server is the slow side.
      const isSlow = socket.bytesRead - seen < MIN_BYTES_A_PERIOD && raw.readableLength === 0;
      seen = socket.bytesRead;
      if (!isSlow) return;
      if (reply.raw.headersSent) socket.destroy();
      else hangUp(socket, tooSlow());
    }, periodMs).unref();
    raw.once('close', () => clearInterval(watch));
  });
}
