import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Catalog, Label } from '../../contract/catalog';
import type { FeatureOperations, Operations } from '../../contract/generated';
import type { Actor } from '../access/actor';
import type { Retained } from '../features/retention/kinds';
import type { Rules } from '../resource/rules';
import type { Upload } from '../resource/upload';
import type { Db } from '../store/database';
import type { TaskKind } from '../tasks/kind';
import type { App } from './app';
import type { Recorded, SystemEvent } from './events';
import type { Job } from './jobs';
import type { Project } from './project';
import type { Conflict, SettingReaders, Settings } from './settings';
import type { Reader, Work, Writer } from './work';

type JsonOf<Part> = Part extends { content: { 'application/json': infer Value } } ? Value : never;
type Received<Body> = {
  [Key in keyof Body]: NonNullable<Body[Key]> extends Blob ? Upload | Extract<Body[Key], null | undefined> : Body[Key];
};
type Answer<Id extends keyof Operations> = JsonOf<Operations[Id]['responses'][200]>;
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
export type Handler<Id extends keyof Operations> = (
  call: Call<
    NonNullable<Operations[Id]['parameters']['path']>,
    NonNullable<Operations[Id]['parameters']['query']>,
    Received<JsonOf<Operations[Id]['requestBody']>>
  >,
) => Promise<Unwrapped<Answer<Id>>>;

export interface Command {
  usage: string;
  summary: string;
  /** `open` opens the data, and the command line closes it. The result is the exit code. */
  run(context: { args: string[]; project: Project; settings: Settings; open: () => Promise<App> }): Promise<number>;
}

export interface Feature {
  handlers?: Record<string, (call: never) => Promise<unknown>>;
  rules?: Rules[];
  /** Rules for entities that are found in the catalog, rather than named. */
  rulesFrom?(catalog: Catalog): Rules[];
  /** A reader for each setting that it adds. */
  settings?: SettingReaders;
  /** Says what is wrong with settings that are each right alone. */
  settingConflicts?(settings: Settings): Conflict[];
  /** Acts on a write's events, as the last step of that write. */
  storeEvents?(work: Work, events: SystemEvent[], at: string): Promise<void>;
  /** Stores the events of all the writes that share a commit, just before it. Commits take turns from here on. */
  commitEvents?(db: Db, writes: Recorded[]): Promise<void>;
  /** What it keeps outside of entities, for which an administrator can set a period. */
  retention?: Retained[];
  /** The kept keys that `rotate-key` retires. `keys.retired` still gives them, and the next use makes a new one. */
  rotatedKeys?: string[];
  jobs?: Job[];
  /** The kinds of long task that it starts. */
  tasks?: TaskKind[];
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
  /** By a refusal's key: what a browser is shown if it cannot even load the console. It may hold `%{ip}`. */
  refusalPages?: Record<string, Label>;
  /** Finds the caller of an operation whose `x-permission` is the key. */
  authenticators?: Record<string, (app: App, request: FastifyRequest) => Promise<Actor>>;
  /** Finds who holds a bearer token that starts with the key. Any other is taken for a login's. */
  bearers?: Record<string, (app: App, token: string, request: FastifyRequest) => Promise<Actor>>;
  /** Adds to `/config.json`, which anybody may read. */
  consoleConfig?(app: App): object;
  /** May refuse a caller who is known, by throwing, whatever they ask for. */
  admit?(app: App, actor: Actor, operationId?: string): Promise<void>;
  /** Finds who holds a signed URL, by the kind in `Actor.holder`, while that holder is still valid. */
  holders?: Record<string, (app: App, id: number) => Promise<Actor | undefined>>;
}

/** A feature with a file in an `operations/` folder. A missing handler, or one too many, does not compile. */
export function withOperations<Name extends keyof FeatureOperations>(
  _name: Name,
  feature: Omit<Feature, 'handlers'> & { handlers: { [Id in FeatureOperations[Name]]: Handler<Id> } },
): Feature {
  return feature as Feature;
}
