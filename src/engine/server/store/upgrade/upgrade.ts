/**
 * Takes a database through the steps of all its pending migrations. Checks, derived columns and indexes wait for the
 * end, where only the last word on each counts: a later migration may loosen a rule again, or say how to mend its rows.
 */
import { sql } from 'kysely';
import type { KindName } from '../../../contract/catalog';
import {
  fieldOfColumn,
  isFileKind,
  JSON_KINDS,
  measuredAmong,
  joinTable,
  keyColumn,
  linkColumns,
  SEARCH_COLUMN,
  splitTableName,
  type Column,
  type Index,
  type Step,
} from '../../../contract/storage';
import type { StoredSchema, StoredTable } from '../../../contract/stored-schema';
import { StartupError } from '../../core/startup-error';
import type { DataKeys } from '../../sealing/data-keys';
import { TableSeal } from '../../sealing/table-seal';
import type { Db, Store } from '../database';
import { deriveAgain } from '../derive-again';
import { stopCounting } from '../kept-counts';
import { foreignKeyStatements, statementsOf } from '../statements';
import { holdsOf } from './convert';
import { KeptData } from './kept-data';
import type { Place } from './places';
import { refusalOf } from './refusal';
import { rewriteField, type Misfits, type Rewrite } from './rewrite-field';
import { UniqueValues } from './unique-values';

type StepOf<Op> = Extract<Step, { op: Op }>;

/** The name of a column or table while it is being replaced. */
const ASIDE = 'set__aside';

const isStoredAlike = (a: Column, b: Column): boolean =>
  (['type', 'references', 'onDelete', 'default'] as const).every((key) => a[key] === b[key]) &&
  (a.holds?.kind === 'references') === (b.holds?.kind === 'references');

const fieldsOf = (table: StoredTable, { columns }: Index): (Column | undefined)[] =>
  columns.map((name) => table.columns[fieldOfColumn(name)]);

export class Upgrade {
  readonly kept: KeptData;
  /** Indexes that the schema has and the database does not. A table stands for its text index. */
  readonly #unbuilt = new Set<Index | StoredTable>();
  readonly #underived = new Set<StoredTable>();
  readonly #unchecked = new Set<Column>();
  readonly #withoutForeignKey = new Set<Column>();
  readonly #misfits = new Map<Column, Misfits>();
  /** The sets of fields that were unique before this upgrade. */
  readonly #wereUnique: (Column | undefined)[][];

  constructor(
    readonly db: Db,
    readonly dialect: Store['dialect'],
    /** What the database holds now. */
    private readonly schema: StoredSchema,
    private readonly keys: DataKeys,
  ) {
    this.kept = new KeptData(db, schema, (table) => this.sealOf(table));
    this.#wereUnique = [...schema.tables.values()].flatMap((table) =>
      Object.values(table.indexes).flatMap((index) => (index.unique ? [fieldsOf(table, index)] : [])),
    );
  }

  /** For the table's shape at this step. */
  sealOf(table: string): TableSeal {
    return new TableSeal(table, this.schema, this.keys);
  }

  async #execute(statements: string[]): Promise<void> {
    for (const statement of statements) await sql.raw(statement).execute(this.db);
  }

  #run(step: Step): Promise<void> {
    return this.#execute(statementsOf(this.dialect, step));
  }

  async take(given: Step): Promise<void> {
    const step = this.schema.resolve(given);
    if (!step) return;
    switch (step.op) {
      case 'sql':
        await this.#catchUp();
        return this.#run(step);
      case 'createTable':
        return this.#createTable(step, given);
      case 'renameTable':
        return this.#renameTable(step);
      case 'dropTable':
        return this.#dropTable(step);
      case 'addColumn':
        return this.#addColumn(step, given);
      case 'changeField':
        return this.#changeField(step);
      case 'dropColumn':
        return this.#dropColumn(step);
      case 'renameColumn':
        await this.kept.renameField(step.table, step.column, step.to);
        break;
      case 'derive':
        this.#underived.add(this.schema.table(step.table));
        break;
      case 'createIndex':
        this.schema.apply(step);
        return void this.#unbuilt.add(this.schema.table(step.table).indexes[step.name] as Index);
      case 'createTextIndex':
        this.schema.apply(step);
        return void this.#unbuilt.add(this.schema.table(step.table));
    }
    this.schema.apply(step);
    await this.#run(step);
  }

  /** Throws if stored rows break their rules; the caller's transaction then undoes everything. */
  async finish(): Promise<void> {
    for (const { table, field, column } of this.#fields())
      if (this.#unchecked.has(column) || this.#misfits.has(column)) await this.#check(table, field);
    await this.#catchUp();
    const broken = this.#fields().flatMap(({ table, field, column }) => {
      const misfits = this.#misfits.get(column);
      return misfits ? { name: `${table}.${field}`, holds: holdsOf(column), misfits } : [];
    });
    if (broken.length > 0) throw new StartupError(refusalOf(broken));
    // The misfits that are left went with their fields, which no longer said that they held files.
    const dropped = [...this.#misfits.values()].flatMap(({ rows }) => [...rows.values()]);
    await this.kept.forgetFiles(dropped.filter(({ from }) => isFileKind(from.kind)).map(({ setAside }) => setAside));
  }

  #fields(): { table: string; field: string; column: Column }[] {
    return [...this.schema.tables].flatMap(([name, { columns }]) => {
      const [table, linkField] = splitTableName(name);
      if (linkField) return columns.targetId ? [{ table, field: linkField, column: columns.targetId }] : [];
      return Object.entries(columns).map(([field, column]) => ({ table, field, column }));
    });
  }

  async #createTable(step: StepOf<'createTable'>, written: Step): Promise<void> {
    this.schema.apply(step, written);
    await this.#run(step);
    const { columns } = this.schema.table(step.table);
    if (splitTableName(step.table)[1] && columns.targetId?.holds?.required) this.#unchecked.add(columns.targetId);
    await this.#addForeignKeys(Object.values(columns));
  }

  /** PostgreSQL wants a foreign key's target to exist, so one may have to wait for a later table. */
  async #addForeignKeys(added: Column[]): Promise<void> {
    for (const column of added) if (column.references) this.#withoutForeignKey.add(column);
    for (const [table, { columns }] of this.schema.tables) {
      for (const [name, column] of Object.entries(columns)) {
        if (this.schema.tables.has(column.references ?? '') && this.#withoutForeignKey.delete(column))
          await this.#execute(foreignKeyStatements(this.dialect, table, name, column));
      }
    }
  }

  async #renameTable({ table: from, to }: StepOf<'renameTable'>): Promise<void> {
    const [table, [owner, linkField]] = [this.schema.table(from), splitTableName(from)];
    if (linkField) await this.kept.renameField(owner, linkField, splitTableName(to)[1] ?? to);
    else await this.kept.renameEntity(from, to);
    // The text index and the triggers that count are named after their table.
    if (table.textIndexed) {
      await this.#run({ op: 'dropTextIndex', table: from });
      this.#unbuilt.add(table);
    }
    if (table.counted) await this.#execute(stopCounting(this.dialect, from));
    for (const name of [from, ...this.schema.linkTablesOf(from)]) {
      // By way of a third name, since SQLite takes two names that differ in case alone for the same.
      await this.#run({ op: 'renameTable', table: name, to: ASIDE });
      await this.#run({ op: 'renameTable', table: ASIDE, to: to + name.slice(from.length) });
    }
    if (table.counted) await this.#run({ op: 'keepCount', table: to });
    this.schema.apply({ op: 'renameTable', table: from, to });
  }

  async #dropTable(step: StepOf<'dropTable'>): Promise<void> {
    const [owner, linkField] = splitTableName(step.table);
    const target = linkField && this.schema.field(owner, linkField);
    if (linkField && target) await this.kept.dropField(owner, linkField, target);
    else await this.kept.dropEntity(step.table);
    await this.#run(step);
    this.schema.apply(step);
  }

  async #addColumn(step: StepOf<'addColumn'>, written: Step): Promise<void> {
    const { table, column: field, as } = step;
    this.schema.apply(step, written);
    const column = this.schema.field(table, field) as Column;
    await this.#run(step);
    await this.#addForeignKeys([column]);
    const { fillFrom } = as;
    if (fillFrom) {
      await sql`update ${sql.id(table)} set ${sql.id(field)} = ${sql.id(fillFrom)}`.execute(this.db);
      await this.kept.changeCopies(table, (row) => void (row[field] = row[fillFrom]));
    } else if (as.default === undefined) {
      if (as.holds?.required) this.#unchecked.add(column);
    } else if (as.references) {
      await this.#rewrite(table, field, { source: { constant: as.default }, newPlace: { column: field } });
    } else await this.kept.changeCopies(table, (row) => void (row[field] = as.default));
  }

  async #dropColumn(step: StepOf<'dropColumn'>): Promise<void> {
    const table = this.schema.table(step.table);
    await this.kept.dropField(step.table, step.column, this.schema.field(step.table, step.column) as Column);
    await this.#dropIndexes(table, (index) => index.columns.includes(step.column));
    if (table.derived?.search.includes(step.column)) this.#underived.add(table);
    await this.#run(step);
    this.schema.apply(step);
  }

  /** Those that the schema keeps are built again at the end. */
  async #dropIndexes(table: StoredTable, isInTheWay: (index: Index) => boolean): Promise<void> {
    for (const [name, index] of Object.entries(table.indexes)) {
      if (this.#unbuilt.has(index) || !isInTheWay(index)) continue;
      await this.#run({ op: 'dropIndex', table: '', name });
      this.#unbuilt.add(index);
    }
  }

  #placeOf(table: string, field: string): Place {
    return field in this.schema.table(table).columns ? { column: field } : { links: joinTable(table, field) };
  }

  async #changeField(step: StepOf<'changeField'>): Promise<void> {
    const { table, field, as } = step;
    const [column, place] = [this.schema.field(table, field), this.#placeOf(table, field)];
    if (!column) throw new Error(`the field "${table}.${field}" does not exist`);
    const from = holdsOf(column);
    if (from.entity && from.entity !== as.holds?.entity) await this.kept.forgetLinks(table, field);
    if (isStoredAlike(column, as)) {
      this.schema.apply(step);
      return this.#rewrite(table, field, { from, source: place });
    }

    if ('links' in place) {
      await this.#run({ op: 'renameTable', table: place.links, to: ASIDE });
      await this.#dropIndexes(this.schema.table(place.links), () => true);
      await this.#execute([`create index "${ASIDE}_owner" on "${ASIDE}" ("ownerId")`]);
    } else {
      await this.#dropIndexes(this.schema.table(table), (index) => index.columns.includes(field));
      await this.#run({ op: 'renameColumn', table, column: field, to: ASIDE });
    }
    this.schema.apply(step);
    const newPlace = this.#placeOf(table, field);
    if ('links' in newPlace) {
      await this.#run({ op: 'createTable', table: newPlace.links, columns: linkColumns(table, as) });
      await this.#addForeignKeys(Object.values(this.schema.table(newPlace.links).columns));
    } else {
      await this.#run({ op: 'addColumn', table, column: field, as });
      await this.#addForeignKeys([column]);
    }
    const source = 'links' in place ? { links: ASIDE } : { column: ASIDE };
    await this.#rewrite(table, field, { from, source, newPlace });
    await this.#run('links' in place ? { op: 'dropTable', table: ASIDE } : { op: 'dropColumn', table, column: ASIDE });
  }

  #isNewRule(table: StoredTable, index: Index): boolean {
    const fields = fieldsOf(table, index);
    // What is unique within fewer fields is unique within more.
    return !this.#wereUnique.some((former) => former.every((field) => fields.includes(field)));
  }

  #check(table: string, field: string): Promise<void> {
    return this.#rewrite(table, field, { source: this.#placeOf(table, field) });
  }

  async #rewrite(
    name: string,
    field: string,
    how: Pick<Rewrite, 'source' | 'newPlace'> & Partial<Pick<Rewrite, 'from'>>,
  ): Promise<void> {
    const [table, to] = [this.schema.table(name), this.schema.field(name, field) as Column];
    const isOver = ({ columns }: Index): boolean => columns.map(fieldOfColumn).includes(field);
    const uniques = Object.values(table.indexes)
      .filter((index) => index.unique && isOver(index) && !fieldsOf(table, index).includes(undefined))
      .map((index) => new UniqueValues(index, field, this.#isNewRule(table, index), to.holds?.kind));
    const beforeWrite = async (): Promise<void> => {
      await this.#dropIndexes(table, (index) => Boolean(index.unique) && isOver(index));
      this.#underived.add(table);
    };
    const earlier = this.#misfits.get(to);
    const rewrite = { table: name, field, from: holdsOf(to), to, uniques, earlier, beforeWrite, ...how };
    const misfits = await rewriteField(this, rewrite);
    this.#unchecked.delete(to);
    if (misfits.rows.size + misfits.trash.size > 0) this.#misfits.set(to, misfits);
    else this.#misfits.delete(to);
  }

  /** Does what has been put off, as far as the rows allow. */
  async #catchUp(): Promise<void> {
    for (const [name, table] of this.schema.tables) {
      const unbuilt = (): [string, Index][] =>
        Object.entries(table.indexes).filter(([, index]) => this.#unbuilt.has(index));
      for (const [, index] of splitTableName(name)[1] ? [] : unbuilt()) {
        const field = fieldOfColumn(index.columns.at(-1) ?? '');
        if (index.unique && field in table.columns && this.#isNewRule(table, index)) await this.#check(name, field);
      }
      const isSound = Object.values(table.columns).every((column) => !this.#misfits.has(column));
      if (isSound && this.#underived.delete(table)) await this.#derive(name, table);
      for (const [indexName, index] of unbuilt()) {
        if ((index.unique && !isSound) || index.columns.some((column) => column !== 'id' && !table.columns[column]))
          continue;
        await this.#run({ op: 'createIndex', table: name, name: indexName, ...index });
        this.#unbuilt.delete(index);
      }
      if (this.#unbuilt.delete(table) && table.textIndexed) await this.#run({ op: 'createTextIndex', table: name });
    }
  }

  /** Between the migrations of two branches, the list may name a field that the other has removed or retyped. */
  async #derive(name: string, { derived, columns, mayHoldSealed }: StoredTable): Promise<void> {
    // Those of a sealed table are made as the start brings its seals up to date.
    if (!derived || !columns[SEARCH_COLUMN] || mayHoldSealed) return;
    const kindOf = (field: string): KindName => columns[field]?.holds?.kind ?? 'text';
    await deriveAgain(this.db, name, {
      search: derived.search.filter((field) => columns[field]),
      lists: derived.search.filter((field) => JSON_KINDS.includes(kindOf(field))),
      ...measuredAmong(derived.keys.map((field) => ({ name: field, kind: kindOf(field) }))),
      keys: derived.keys.filter((field) => columns[field] && columns[keyColumn(field)]),
    });
  }
}
