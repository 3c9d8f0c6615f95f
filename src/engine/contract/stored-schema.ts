import { joinTable, linkColumns, splitTableName, type Column, type Derived, type Index, type Step } from './storage';

export interface StoredTable {
  columns: Record<string, Column>;
  indexes: Record<string, Index>;
  derived?: Derived;
  counted?: boolean;
  textIndexed?: boolean;
  /** Some column is sealed, or once was. */
  mayHoldSealed?: boolean;
  /** The present name of each field, by its former names. */
  renamed: Map<string, string>;
}

function recordRename(renamed: Map<string, string>, from: string, to: string): void {
  for (const [former, present] of renamed) if (present === from) renamed.set(former, to);
  renamed.set(from, to);
}

/**
 * What a database holds after a run of migration steps. Replaying them takes the place of a snapshot. A table, a column
 * and an index each stay the same object, however they are renamed or changed.
 */
export class StoredSchema {
  readonly tables = new Map<string, StoredTable>();
  readonly #renamed = new Map<string, string>();
  readonly #origins = new Map<Column, string>();

  table(name: string): StoredTable {
    const table = this.tables.get(name);
    if (!table) throw new Error(`there is no table "${name}"`);
    return table;
  }

  /** A field is a column of its table or, if it is a many-reference, the target in a table of links. */
  field(table: string, field: string): Column | undefined {
    return this.tables.get(table)?.columns[field] ?? this.tables.get(joinTable(table, field))?.columns.targetId;
  }

  linkTablesOf(owner: string): string[] {
    return [...this.tables.keys()].filter((name) => name.startsWith(joinTable(owner, '')));
  }

  /**
   * The step in today's names: one made on another branch does not know what has been renamed here. Nothing if the
   * other branch has done the same already.
   */
  resolve(given: Step): Step | undefined {
    if (given.op === 'sql') return given;
    const step = structuredClone(given);
    const [owner, linkField] = splitTableName(step.table);
    // A drop follows no rename: under its new name, the data must be asked for again.
    if (step.op !== 'createTable' && step.op !== 'dropTable') step.table = this.#tableNow(step.table);
    else if (linkField) step.table = joinTable(this.#tableNow(owner), linkField);
    const now = (field: string): string => this.#fieldNow(step.table, field);
    if (step.op === 'createTable') for (const column of Object.values(step.columns)) this.#followTarget(column);
    if ('as' in step) this.#followTarget(step.as);

    switch (step.op) {
      case 'renameTable': {
        const [toOwner, toField] = splitTableName(step.to);
        if (toField) step.to = joinTable(this.#tableNow(toOwner), toField);
        return step.table === step.to ? undefined : step;
      }
      case 'dropTable':
        return this.tables.has(step.table) ? step : undefined;
      case 'addColumn': {
        const present = this.tables.get(step.table)?.columns[step.column];
        return JSON.stringify(present) === JSON.stringify(step.as) ? undefined : step;
      }
      case 'renameColumn':
        return now(step.column) === step.to ? undefined : { ...step, column: now(step.column) };
      case 'redefineColumn':
        this.#followTarget(step);
        return { ...step, column: now(step.column) };
      case 'dropColumn':
        return step.column in this.table(step.table).columns ? step : undefined;
      case 'changeField':
        return { ...step, field: now(step.field) };
      case 'createIndex':
        return { ...step, columns: step.columns.map(now) };
      case 'derive':
        return { ...step, search: step.search.map(now), lists: step.lists.map(now), keys: step.keys.map(now) };
      case 'createTextIndex':
        return this.table(step.table).textIndexed ? undefined : step;
      default:
        return step;
    }
  }

  #followTarget(column: Pick<Column, 'references' | 'holds'>): void {
    if (column.references) column.references = this.#tableNow(column.references);
    if (column.holds?.entity) column.holds.entity = this.#tableNow(column.holds.entity);
  }

  #tableNow(name: string): string {
    if (this.tables.has(name)) return name;
    const [owner, field] = splitTableName(name);
    if (!field) return this.#renamed.get(name) ?? name;
    return joinTable(this.#tableNow(owner), this.#fieldNow(this.#tableNow(owner), field));
  }

  #fieldNow(table: string, field: string): string {
    return this.field(table, field) ? field : (this.tables.get(table)?.renamed.get(field) ?? field);
  }

  /** The name that the column was made under, as `table.column`. Sealed values are bound to it, since it never changes. */
  originOf(column: Column): string {
    return this.#origins.get(column) ?? '';
  }

  /** `written` is the step as its migration has it, where `given` has been resolved already. */
  apply(given: Step, written = given): void {
    const step = this.resolve(given);
    if (!step || step.op === 'sql' || written.op === 'sql') return;
    this.#change(step);
    const table = this.tables.get(step.table);
    if (!table) return;
    for (const [name, column] of Object.entries(table.columns)) {
      if (!this.#origins.has(column)) this.#origins.set(column, `${written.table}.${name}`);
      if (column.holds?.sealed) table.mayHoldSealed = true;
    }
  }

  #change(step: Exclude<Step, { op: 'sql' }>): void {
    if (step.op === 'createTable') return this.#create(step.table, step.columns);
    const table = this.table(step.table);
    if ('column' in step && step.column in table.columns === (step.op === 'addColumn')) {
      const fault = step.op === 'addColumn' ? 'exists already' : 'does not exist';
      throw new Error(`${step.op}: the column "${step.table}.${step.column}" ${fault}`);
    }
    switch (step.op) {
      case 'renameTable':
        return this.#renameTable(step.table, step.to);
      case 'dropTable':
        this.tables.delete(step.table);
        return;
      case 'addColumn':
        table.columns[step.column] = step.as;
        return;
      case 'redefineColumn':
        (table.columns[step.column] as Column).holds = step.holds;
        return;
      case 'changeField':
        return this.#changeField(step.table, step.field, step.as);
      case 'renameColumn':
        return this.#renameColumn(table, step.column, step.to);
      case 'dropColumn':
        return this.#dropColumn(table, step.column);
      case 'createIndex':
        table.indexes[step.name] = { columns: step.columns, unique: step.unique, folded: step.folded };
        return;
      case 'dropIndex':
        delete table.indexes[step.name];
        return;
      case 'derive': {
        const { op, table: name, ...derived } = step;
        table.derived = derived;
        return;
      }
      case 'keepCount':
        table.counted = true;
        return;
      case 'createTextIndex':
      case 'dropTextIndex':
        table.textIndexed = step.op === 'createTextIndex';
        return;
      default:
        throw new Error(`unknown step ${JSON.stringify(step satisfies never)}`);
    }
  }

  #create(name: string, columns: Record<string, Column>): void {
    if (this.tables.has(name)) throw new Error(`createTable: the table "${name}" exists already`);
    this.tables.set(name, { columns, indexes: {}, renamed: new Map() });
  }

  /** The tables of its links, and the references to it, follow. */
  #renameTable(from: string, to: string): void {
    for (const name of [from, ...this.linkTablesOf(from)]) {
      this.tables.set(to + name.slice(from.length), this.table(name));
      this.tables.delete(name);
    }
    const [[owner, field], [, toField]] = [splitTableName(from), splitTableName(to)];
    if (field && toField) return recordRename(this.table(owner).renamed, field, toField);
    recordRename(this.#renamed, from, to);
    for (const column of [...this.tables.values()].flatMap(({ columns }) => Object.values(columns))) {
      if (column.references === from) column.references = to;
      if (column.holds?.entity === from) column.holds.entity = to;
    }
  }

  #renameColumn(table: StoredTable, from: string, to: string): void {
    const renamed = (names: string[]): string[] => names.map((name) => (name === from ? to : name));
    table.columns[to] = table.columns[from] as Column;
    delete table.columns[from];
    recordRename(table.renamed, from, to);
    for (const index of Object.values(table.indexes)) index.columns = renamed(index.columns);
    for (const part of ['search', 'lists', 'keys'] as const)
      if (table.derived) table.derived[part] = renamed(table.derived[part]);
  }

  #dropColumn(table: StoredTable, column: string): void {
    delete table.columns[column];
    for (const [name, { columns }] of Object.entries(table.indexes))
      if (columns.includes(column)) delete table.indexes[name];
  }

  #changeField(owner: string, field: string, as: Column): void {
    const [table, links, column] = [this.table(owner), joinTable(owner, field), this.field(owner, field)];
    if (!column) throw new Error(`changeField: the field "${owner}.${field}" does not exist`);
    for (const key of Object.keys(column)) delete column[key as keyof Column];
    Object.assign(column, as);
    if (as.holds?.kind !== 'references') {
      this.tables.delete(links);
      table.columns[field] = column;
    } else if (!this.tables.has(links)) {
      this.#dropColumn(table, field);
      this.#create(links, linkColumns(owner, column));
    }
  }
}
