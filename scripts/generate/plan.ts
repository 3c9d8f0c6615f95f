import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Column, Index, Step } from '../../src/contract/storage';
import type { StoredSchema, StoredTable } from '../../src/contract/stored-schema';
import { narrowing } from './narrowing';
import { DescriptionError } from './source';
import type { WantedTable } from './tables';

export const MIGRATIONS = 'src/server/store/migrations';

const sameIndex = (a: Index, b: Index): boolean => isDeepStrictEqual(a.columns, b.columns) && !a.unique === !b.unique;
const isDerived = (column: string): boolean => column.includes('__');

/** Works out the steps that take `stored` to what the description wants. It only adds; the rest is refused. */
export class Plan {
  readonly steps: Step[] = [];

  constructor(
    private readonly stored: StoredSchema,
    private readonly stamp: string,
    wanted: WantedTable[],
  ) {
    for (const table of wanted) this.#createOrRename(table);
    for (const table of wanted) this.#alter(table);
    const names = new Set(wanted.map(({ name }) => name));
    const table = [...stored.tables.keys()].find((name) => !names.has(name));
    if (table) {
      throw new DescriptionError(
        `openapi: nothing declares the table "${table}" any more.${this.#byHand({ op: 'dropTable', table })}`,
      );
    }
  }

  #add(step: Step): void {
    this.stored.apply(step);
    this.steps.push(step);
  }

  #byHand(...steps: Step[]): string {
    return (
      `\nGeneration never drops or narrows stored data. If you mean it, write ${MIGRATIONS}/${this.stamp}_by-hand.json` +
      ` with these steps, after an "sql" step that mends the rows where needed:\n${JSON.stringify(steps)}`
    );
  }

  #refuse({ source, name }: WantedTable, column: string, reason: string, ...steps: Step[]): Error {
    const field = column.replace(/__key$/, '');
    return source.error(['properties', field], `${name}.${field}: ${reason}.${this.#byHand(...steps)}`);
  }

  #createOrRename({ name, formerNames, columns }: WantedTable): void {
    if (this.stored.tables.has(name)) return;
    const former = formerNames.find((candidate) => this.stored.tables.has(candidate));
    this.#add(former ? { op: 'renameTable', table: former, to: name } : { op: 'createTable', table: name, columns });
  }

  #alter(wanted: WantedTable): void {
    const table = wanted.name;
    const stored = this.stored.tables.get(table) as StoredTable;
    const isNew = this.steps.some((step) => step.op === 'createTable' && step.table === table);
    const added = Object.entries(wanted.columns).filter(([column, as]) =>
      this.#alterColumn(wanted, stored, column, as),
    );

    const surplus = Object.entries(stored.indexes).filter(
      ([, index]) => !wanted.indexes.some((other) => sameIndex(index, other)),
    );
    const dropped = Object.keys(stored.columns).filter((column) => !(column in wanted.columns));
    const lost = dropped.find((column) => !isDerived(column));
    if (lost) {
      const indexes = surplus.filter(([, index]) => index.columns.includes(lost));
      const steps = indexes.map(([name]): Step => ({ op: 'dropIndex', table, name }));
      const reason = 'the field is gone; if it was renamed, say so with x-renamed-from';
      throw this.#refuse(wanted, lost, reason, ...steps, { op: 'dropColumn', table, column: lost });
    }
    for (const [name] of surplus) this.#add({ op: 'dropIndex', table, name });
    for (const column of dropped) this.#add({ op: 'dropColumn', table, column });
    if (wanted.derived && !isDeepStrictEqual(wanted.derived, stored.derived))
      this.#add({ op: 'derive', table, ...wanted.derived });

    if (wanted.counted && !stored.counted) this.#add({ op: 'keepCount', table });
    if (!wanted.textIndexed !== !stored.textIndexed)
      this.#add({ op: wanted.textIndexed ? 'createTextIndex' : 'dropTextIndex', table });

    const isEmptyColumn = (column: string): boolean =>
      added.some(([name, as]) => name === column.replace(/__key$/, '') && as.default === undefined);
    for (const index of wanted.indexes) {
      if (Object.values(stored.indexes).some((other) => sameIndex(index, other))) continue;
      const step: Step = { op: 'createIndex', table, name: this.#indexName(table, index), ...index };
      if (index.unique && !isNew && !index.columns.some(isEmptyColumn)) {
        throw this.#refuse(wanted, index.columns.at(-1) ?? '', 'it becomes unique, and stored rows may clash', step);
      }
      this.#add(step);
    }
  }

  /** Returns whether the column is a new one. */
  #alterColumn(wanted: WantedTable, stored: StoredTable, column: string, as: Column): boolean {
    const table = wanted.name;
    const former = wanted.formerColumnNames[column]?.find((name) => name in stored.columns);
    if (former && !(column in stored.columns)) this.#add({ op: 'renameColumn', table, column: former, to: column });
    const before = stored.columns[column];
    const add: Step = { op: 'addColumn', table, column, as };
    if (!before) {
      if (as.holds?.required && as.default === undefined) {
        throw this.#refuse(wanted, column, 'stored rows have no value for this required field; give it a default', add);
      }
      this.#add(add);
      return true;
    }
    if (before.type !== as.type || before.references !== as.references || before.holds?.entity !== as.holds?.entity) {
      const aside = `${column}Before`;
      const steps: Step[] = [
        { op: 'renameColumn', table, column, to: aside },
        add,
        { op: 'dropColumn', table, column: aside },
      ];
      throw this.#refuse(wanted, column, 'its type or its target changes', ...steps);
    }
    if (before.holds && as.holds && !isDeepStrictEqual(before.holds, as.holds)) {
      const redefine: Step = { op: 'redefineColumn', table, column, holds: as.holds };
      const reason = narrowing(before.holds, as.holds);
      if (reason) throw this.#refuse(wanted, column, reason, redefine);
      this.#add(redefine);
    }
    return false;
  }

  /** PostgreSQL cuts names at 63 bytes, and a renamed column's index keeps its name: the suffix keeps them apart. */
  #indexName(table: string, index: Index): string {
    const suffix = createHash('sha256')
      .update(JSON.stringify([table, index, this.stamp]))
      .digest('hex')
      .slice(0, 6);
    return `${[table, ...index.columns].join('_').slice(0, 54)}_${suffix}`;
  }
}
