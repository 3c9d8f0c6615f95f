import type { FastifyRequest } from 'fastify';
import { ANONYMOUS, demand, type Actor } from '../access/actor';
import { admitCaller } from '../access/admission';
import { actorOfBearer } from '../access/bearer-tokens';
import type { App } from '../core/app';
import { forbidden } from '../core/failure';
import type { Operation } from './description';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set once the caller is known, even if they are then refused. */
    actor: Actor | null;
  }
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

/** An IPv4 caller of a dual-stack socket arrives as `::ffff:a.b.c.d`. */
export const addressOf = (request: FastifyRequest): string => (request.ip ?? '').replace(/^::ffff:(?=\d+\.)/i, '');

/** The actor, as seen in this request. */
export const located = (app: App, request: FastifyRequest, actor: Actor): Actor => ({
  ...actor,
  ip: addressOf(request),
  origin: app.settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`,
});

type Admission = (request: FastifyRequest) => Promise<void>;

/** A call that is open to everyone who is signed in is about their own account, unless it says otherwise. */
const isPersonal = (operation: Operation): boolean =>
  operation['x-personal'] ?? (operation['x-permission'] === 'signedIn' && !operation['x-entity']);

/** Finds the caller and demands the operation's permission, before any of the body is read. */
export function admission(app: App, operation: Operation): Admission {
  const usual = admissionBy(app, operation, operation['x-permission']);
  if (!('x-machines' in operation)) return usual;
  const byKey = admissionBy(app, operation, 'apiKey');
  return (request) => (request.headers['x-api-key'] ? byKey : usual)(request);
}

function admissionBy(app: App, operation: Operation, permission: string): Admission {
  const special = app.features.find(({ authenticators }) => authenticators?.[permission])?.authenticators?.[permission];
  return async (request) => {
    const actor = permission === 'public' ? ANONYMOUS : await (special?.(app, request) ?? actorOfBearer(app, request));
    request.actor = located(app, request, actor);
    if (permission !== 'public') await admitCaller(app, request.actor, operation.operationId);
    if (!special && permission !== 'public' && permission !== 'signedIn') demand(actor, permission);
    if (actor.userId === null && isPersonal(operation)) throw forbidden('PERSON_NEEDED');
  };
}
