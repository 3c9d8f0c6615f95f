import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { operations } from '../../../generated/api';
import type { FeatureOperations } from '../../../generated/names';
import type { Actor } from '../access/actor';
import type { Upload } from '../resource/upload';
import type { Rules } from '../resource/rules';
import type { App } from './app';
import type { Job } from './jobs';
import type { Settings } from './settings';
import type { Reader, Writer } from './work';

type JsonOf<Part> = Part extends { content: { 'application/json': infer Value } } ? Value : never;
type Received<Body> = {
  [Key in keyof Body]: NonNullable<Body[Key]> extends Blob ? Upload | Extract<Body[Key], null | undefined> : Body[Key];
};
type Answer<Id extends keyof operations> = JsonOf<operations[Id]['responses'][200]>;
type Unwrapped<Value> = [Value] extends [never]
  ? FastifyReply
  : Value extends { status: number; response: infer Payload }
    ? Payload
    : Value extends { status: number; data: infer Payload }
      ? Payload
      : Value extends { status: number }
        ? void
        : Value;

export interface Call<Params = Record<string, unknown>, Query = Record<string, unknown>, Body = unknown>
  extends Reader, Writer {
  params: Params;
  query: Query;
  body: Body;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** Gets a checked request and returns the payload, which the route wraps. A download returns the reply that it sent. */
export type Handler<Id extends keyof operations> = (
  call: Call<
    NonNullable<operations[Id]['parameters']['path']>,
    NonNullable<operations[Id]['parameters']['query']>,
    Received<JsonOf<operations[Id]['requestBody']>>
  >,
) => Promise<Unwrapped<Answer<Id>>>;

export interface Command {
  usage: string;
  summary: string;
  /** `open` opens the data, and the command line closes it. The result is the exit code. */
  run(context: { args: string[]; settings: Settings; open: () => Promise<App> }): Promise<number>;
}

export interface Feature {
  handlers?: Record<string, (call: never) => Promise<unknown>>;
  rules?: Rules[];
  jobs?: Job[];
  commands?: Record<string, Command>;
  /** Hooks and routes that the description cannot express, such as a socket. */
  http?(server: FastifyInstance, app: App): void | Promise<void>;
  /** Turns a request's body, JSON or a form, into what its handler gets. */
  decodeBody?(request: FastifyRequest, body: unknown): Promise<unknown>;
  /** Makes the rows that must exist before the first request. */
  prepare?(app: App): Promise<void>;
  /** Runs once the port is known, before the address is printed. */
  start?(app: App): Promise<void>;
  stop?(app: App): Promise<void>;
  /** Sample rows for `--demo`, added to a new folder in rising `order`. */
  demo?: { order: number; fill(app: App): Promise<void>; notice?(app: App): string };
  /** Finds the caller of an operation whose `x-permission` is the key. */
  authenticators?: Record<string, (app: App, request: FastifyRequest) => Promise<Actor>>;
  /** May refuse a caller who is known, by throwing, whatever they ask for. */
  admit?(app: App, actor: Actor, operationId?: string): Promise<void>;
  /** Finds who holds a signed URL, by the kind in `Actor.holder`, while that holder is still valid. */
  holders?: Record<string, (app: App, id: number) => Promise<Actor | undefined>>;
}

/** A feature with a file in `openapi/operations/`. A missing handler, or one too many, does not compile. */
export function withOperations<Name extends keyof FeatureOperations>(
  _name: Name,
  feature: Omit<Feature, 'handlers'> & { handlers: { [Id in FeatureOperations[Name]]: Handler<Id> } },
): Feature {
  return feature as Feature;
}
