import type { Expression, SqlBool } from 'kysely';
import type { Entity } from '../../contract/catalog';
import type { EntityName, Records } from '../../contract/generated';
import { perApp, type App } from '../core/app';
import type { Change } from '../core/events';
import { memo } from '../core/memo';
import type { Reader, Work } from '../core/work';
import type { Columns, Stored } from '../store/database';
import type { Row } from './rows';

type Maybe<T> = T | Promise<T>;

/** An event's description reads `<verb> <entity> <name>: <detail>`. What is left out stays as usual. */
export interface Wording {
  /** In place of Created, Updated or Deleted, such as "Regenerated the key of". */
  verb?: string;
  /** In place of the row's title. The trash lists the row under it too. */
  name?: string;
  detail?: string;
  /** Added to the fields' changes, or in place of one's. */
  changes?: Record<string, Change>;
}

/** What a feature can hook onto an entity. Any of them may throw a `Failure`, which undoes the whole write. */
interface Hooks<R, Shown> {
  /** A slow check of a caller's create or update, such as a call to another server. No writer waits for it. */
  probe?(change: { reader: Reader; values: Partial<R> & Columns; previous?: R }): Maybe<void>;
  /** Refuses what a caller asks for. Writes that the server makes by itself skip it. */
  authorize?(change: {
    work: Work;
    action: 'create' | 'update' | 'delete';
    values: Partial<R> & Columns;
    previous?: R;
  }): Maybe<void>;
  /** For each of a caller's creates, the lapsed row that it brings back into force instead of adding one, if any. */
  renews?(asked: { work: Work; batch: (Partial<R> & Columns)[] }): Promise<(R | undefined)[]>;
  /** Checks `values` or adds to them. On update they hold only what was sent. */
  beforeWrite?(change: { work: Work; values: Partial<R> & Columns; previous?: R }): Maybe<void>;
  afterWrite?(change: { work: Work; values: Partial<R> & Columns; previous?: R; row: R }): Maybe<void>;
  /** `cascaded` says that the row goes because the one it refers to does. */
  beforeDelete?(change: { work: Work; row: R; cascaded: boolean }): Maybe<void>;
  afterDelete?(change: { work: Work; row: R; cascaded: boolean }): Maybe<void>;
  /** Words a change's event. Name no person in it: erasure finds only the events about their own account. */
  describe?(change: {
    work: Work;
    action: 'create' | 'update' | 'delete';
    row: R;
    /** Only on update. */
    previous?: R;
  }): Maybe<Wording | undefined>;
  /**
   * Whether a large import may be stored in steps. With hooks that write, it may only if this says that they judge each
   * row by itself and do nothing else for a new one. `false` is for a table that is also read by SQL of one's own.
   */
  importsInSteps?: boolean;
  /** Narrows the rows within reach, beyond the declared scope. */
  restrict?(reader: Reader): Expression<SqlBool> | undefined;
  /** Rewrites a list's query parameters before the engine reads them. */
  listParameters?(parameters: Columns, reader: Reader): Columns;
  /** For each virtual field with `x-filter`, the SQL that gives the value which `present` shows. */
  sqlOf?: Record<string, (reader: Reader) => Expression<unknown>>;
  /** For a field whose column does not tell all, the rows that a filter by some of its values finds. */
  foundBy?: Record<string, (reader: Reader, values: unknown[]) => Expression<SqlBool>>;
  /** Fills in virtual fields, for a whole page at once. `records[i]` shows `rows[i]`. */
  present?(page: { reader: Reader; rows: R[]; records: Shown[] }): Maybe<void>;
  /** A caller starts to download one of the row's files. Resuming it is not another start. */
  beforeDownload?(asked: { reader: Reader; row: R; isThumbnail?: boolean }): Maybe<void>;
  /** A caller has opened one record. */
  afterRead?(opened: { reader: Reader; row: R }): Maybe<void>;
  /** What the event of a listing calls one person's sensitive rows, such as "the journal". */
  listedAs?: string;
  /** A caller is shown a page of the list. */
  afterList?(shown: { reader: Reader; rows: R[] }): Maybe<void>;
}

export interface Rules extends Hooks<Row, Columns> {
  entity: string;
}

export const rulesFor = <E extends EntityName>(entity: E, hooks: Hooks<Stored<E>, Records[E]>): Rules =>
  ({ entity, ...hooks }) as unknown as Rules;

const allRules = perApp((app) =>
  app.features.flatMap(({ rules = [], rulesFrom }) => [...rules, ...(rulesFrom?.(app.catalog) ?? [])]),
);

const byEntity = perApp(() => memo<readonly Rules[]>(Infinity));

export const rulesOf = (app: App, { name }: Entity): readonly Rules[] =>
  byEntity(app)(name, () => allRules(app).filter(({ entity }) => entity === name));
