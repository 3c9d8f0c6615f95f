import type { Column, Derived, Index, Step } from './storage';

export interface StoredTable {
  columns: Record<string, Column>;
  indexes: Record<string, Index>;
  derived?: Derived;
  counted?: boolean;
  textIndexed?: boolean;
}

/** What a database holds after a run of migration steps. Replaying them takes the place of a snapshot. */
export class StoredSchema {
  readonly tables = new Map<string, StoredTable>();

  apply(step: Step): void {
    if (step.op === 'sql') return;
    if (step.op === 'createTable') {
      this.tables.set(step.table, { columns: structuredClone(step.columns), indexes: {} });
      return;
    }
    const table = this.tables.get(step.table);
    if (!table) throw new Error(`${step.op}: there is no table "${step.table}"`);
    const column = 'column' in step ? table.columns[step.column] : undefined;
    if ('column' in step && Boolean(column) === (step.op === 'addColumn')) {
      throw new Error(
        `${step.op}: the column "${step.table}.${step.column}" ${column ? 'exists already' : 'does not exist'}`,
      );
    }
    switch (step.op) {
      case 'renameTable':
        this.tables.set(step.to, table);
        this.tables.delete(step.table);
        return;
      case 'dropTable':
        this.tables.delete(step.table);
        return;
      case 'addColumn':
        table.columns[step.column] = structuredClone(step.as);
        return;
      case 'redefineColumn':
        table.columns[step.column] = { ...(column as Column), holds: step.holds };
        return;
      case 'renameColumn':
        table.columns[step.to] = column as Column;
        delete table.columns[step.column];
        for (const index of Object.values(table.indexes)) {
          index.columns = index.columns.map((name) => (name === step.column ? step.to : name));
        }
        return;
      case 'dropColumn':
        delete table.columns[step.column];
        return;
      case 'createIndex':
        table.indexes[step.name] = { columns: step.columns, unique: step.unique };
        return;
      case 'dropIndex':
        delete table.indexes[step.name];
        return;
      case 'derive':
        table.derived = { search: step.search, lists: step.lists, keys: step.keys };
        return;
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
}
