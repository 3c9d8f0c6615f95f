import type { FastifyInstance, FastifyRequest } from 'fastify';
import { cipherOf, ENCRYPTED_PART, PROJECT_HEADER, WRAPPED_KEY_HEADER, type Cipher } from '../../../contract/cipher';
import type { App } from '../../core/app';
import { invalid } from '../../core/failure';
import type { Operation } from '../../http/description';
import { refusalOfShape } from '../../http/limits';
import { Upload } from '../../resource/upload';
import type { Columns } from '../../store/database';
import { keyOfProject, unwrap } from './keys';

const ciphers = new WeakMap<FastifyRequest, Cipher>();

/** Every fault reads the same, so that none tells how far a forgery got. */
export async function orBadKey<T>(run: () => Promise<T>): Promise<T> {
  try {
    return await run();
  } catch {
    throw invalid('BAD_ENCRYPTION_KEY');
  }
}

const staysPlain = (operation: Operation): boolean =>
  Boolean(operation['x-plain']) ||
  operation['x-permission'] === 'apiKey' ||
  !operation.responses[200].content['application/json'];

async function findCipher(app: App, request: FastifyRequest): Promise<void> {
  const { [WRAPPED_KEY_HEADER]: wrapped, [PROJECT_HEADER]: projectId } = request.headers;
  if (!request.routeOptions.config.operation || (wrapped ?? projectId) === undefined) return;
  const key = await orBadKey(async () =>
    wrapped === undefined ? keyOfProject(app, String(projectId)) : unwrap(app, String(wrapped)),
  );
  ciphers.set(request, await cipherOf(key));
}

function withoutPrototype(name: string, value: unknown): unknown {
  if (name === '__proto__') throw new Error('A body must not set a prototype.');
  return value;
}

const opened = async (cipher: Cipher, sealed: unknown): Promise<unknown> =>
  JSON.parse(await cipher.open('request', sealed), withoutPrototype);

/** Beside the encrypted part there may be files only: a plain field would be one that anybody on the way could add. */
async function openedForm(cipher: Cipher, { [ENCRYPTED_PART]: part, ...files }: Columns): Promise<Columns> {
  if (!Object.values(files).every((file) => file instanceof Upload)) throw new Error('A field is plain.');
  return { ...((await opened(cipher, JSON.parse(part as string))) as Columns), ...files };
}

export async function decrypted(request: FastifyRequest, body: unknown): Promise<unknown> {
  const cipher = ciphers.get(request);
  if (!cipher || body === undefined) return body;
  const plain = await orBadKey(() =>
    request.isMultipart() ? openedForm(cipher, body as Columns) : opened(cipher, body),
  );
  const refusal = refusalOfShape(plain);
  if (refusal) throw refusal;
  return plain;
}

export function addExchange(server: FastifyInstance, app: App): void {
  server.addHook('onRequest', (request) => findCipher(app, request));

  // By now the caller is known, and none of the body has been read.
  server.addHook('preParsing', async (request) => {
    const { operation } = request.routeOptions.config;
    if (!operation || staysPlain(operation) || ciphers.has(request)) return;
    if (app.settings.ENCRYPTION !== 'off' || request.actor?.mustEncrypt) throw invalid('ENCRYPTION_REQUIRED');
  });

  server.addHook('onSend', async (request, reply, payload) => {
    const cipher = ciphers.get(request);
    const isJson = typeof payload === 'string' && String(reply.getHeader('content-type')).includes('json');
    return cipher && isJson ? JSON.stringify(await cipher.seal('answer', payload)) : payload;
  });
}
