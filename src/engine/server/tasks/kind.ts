import type { Catalog } from '../../contract/catalog';
import { withEntityNow } from '../../contract/former-names';
import type { Actor } from '../access/actor';
import type { Reader, Work } from '../core/work';
import type { Hidden } from './hidden';

/** What a step stores along with its writes. What is left out stays as it is. */
export interface Progress<State = unknown, Result = unknown> {
  /** Where to carry on after a restart. */
  state?: State;
  done?: number;
  total?: number;
  /** The rows that no caller reaches until the task ends. */
  hidden?: Hidden[];
  /** Its owner can read it for a day, so it holds counts and ids, and names nobody. */
  result?: Result;
}

/** A task at work. As a `Reader` it is whoever started it, and sees the rows that it hides. */
export interface Task<Input = unknown, State = unknown, Result = unknown> extends Reader {
  id: number;
  input: Input;
  /** As the last committed step left it. */
  state: State;
  /** How many rows the next step should take to stay short. It follows the time that the last ones took. */
  size: number;
  /** One short write. Its rows, its events and its progress are stored together or not at all. */
  step(run: (work: Work) => Promise<Progress<State, Result>>): Promise<void>;
  /** The last step, which also ends the task and shows what it hid. */
  finish(run?: (work: Work) => Promise<Result>): Promise<void>;
  /** A short write that is rolled back, to learn whether the rules would refuse it. */
  rehearse(run: (work: Work) => Promise<unknown>): Promise<void>;
  /** Lets other requests in. Call it between the pieces of long work that is not a step. */
  breathe(): Promise<void>;
  /** Whoever started it, with the rights that they have now. It throws once their login or token has ended. */
  actorNow(): Promise<Actor>;
}

/** A kind of long work. List it in a feature's `tasks`. Input, state and result are JSON. */
export interface TaskKind<Input = unknown, State = unknown, Result = unknown> {
  /** The console words it by the message `TASKS.<name>`. */
  name: string;
  /** Its owner may stop it between two steps. */
  stoppable?: boolean;
  /** Gives what was stored, with today's names for the entities and fields in it. They may have been renamed since. */
  renamed?(catalog: Catalog, input: Input, state: State): { input: Input; state: State };
  /** Carries on from `task.state`. After a restart or a fault it is called again, on any server. */
  run(task: Task<Input, State, Result>): Promise<void>;
  /** Takes back the steps so far, in steps, once `run` has thrown a `Failure` or was stopped. It is resumed too. */
  undo?(task: Task<Input, State, Result>): Promise<void>;
}

/** The `renamed` of a kind that stores one name: its input's `entity`. */
export const withInputRenamed = <Input extends { entity: string }, State>(
  catalog: Catalog,
  input: Input,
  state: State,
): { input: Input; state: State } => ({ input: withEntityNow(catalog, input), state });
