import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { joinTable, splitTableName, type Column, type Index, type Step } from '../contract/storage';
import type { StoredSchema } from '../contract/stored-schema';
import { checkDrops, checkRenameOnto, type Drops } from './drops';
import { narrows } from './narrowing';
import type { WantedTable } from './tables';

const sameIndex = (a: Index, b: Index): boolean =>
  isDeepStrictEqual(a.columns, b.columns) && !a.unique === !b.unique && !a.folded === !b.folded;

const isDerived = (column: string): boolean => column.includes('__');
const holdsLinks = (table: string): boolean => splitTableName(table)[1] !== undefined;

/** Whether the stored values must be read, to be converted, checked or mended. */
function touchesValues(before: Column, after: Column): boolean {
  return (
    (['type', 'references', 'onDelete'] as const).some((key) => before[key] !== after[key]) ||
    Boolean(before.holds && after.holds && narrows(before.holds, after.holds)) ||
    Boolean(after.mend && !isDeepStrictEqual(before.mend, after.mend))
  );
}

/** Works out the steps that take `stored` to what the description wants, and applies them to it. */
export class Plan {
  readonly steps: Step[] = [];
  readonly #wanted: Map<string, WantedTable>;

  constructor(
    private readonly stored: StoredSchema,
    private readonly stamp: string,
    wanted: WantedTable[],
    private readonly drops: Drops = [],
  ) {
    this.#wanted = new Map(wanted.map((table) => [table.name, table]));
    const owners = wanted.filter(({ name }) => !holdsLinks(name));
    for (const table of owners) this.#renameTable(table);
    const kept = owners.filter(({ name }) => stored.tables.has(name));
    for (const table of kept) this.#renameFields(table);

    const lostTables = [...stored.tables.keys()].filter((name) => !holdsLinks(name) && !this.#wanted.has(name));
    const lostFields = kept.flatMap(({ name }) =>
      this.#surplusFields(name).flatMap((field) => (isDerived(field) ? [] : `${name}.${field}`)),
    );
    checkDrops([...lostTables, ...lostFields], drops);

    for (const table of kept) this.#dropSurplus(table);
    for (const table of wanted) this.#createTable(table);
    for (const table of kept) this.#alterFields(table);
    for (const table of wanted) this.#index(table);
    // Last, when nothing that stays points at them.
    for (const table of [...lostTables.flatMap((name) => stored.linkTablesOf(name)), ...lostTables])
      this.#add({ op: 'dropTable', table });
  }

  #add(step: Step): void {
    this.stored.apply(step);
    this.steps.push(step);
  }

  #wantedField(table: string, field: string): Column | undefined {
    return this.#wanted.get(table)?.columns[field] ?? this.#wanted.get(joinTable(table, field))?.columns.targetId;
  }

  #isColumn(table: string, field: string): boolean {
    return field in this.stored.table(table).columns;
  }

  #storedFields(table: string): string[] {
    const links = this.stored.linkTablesOf(table).map((name) => splitTableName(name)[1] as string);
    return [...Object.keys(this.stored.table(table).columns), ...links];
  }

  #surplusFields(table: string): string[] {
    return this.#storedFields(table).filter((field) => !this.#wantedField(table, field));
  }

  #renameTable({ name, formerNames }: WantedTable): void {
    const former = formerNames.find((candidate) => this.stored.tables.has(candidate));
    if (!former) return;
    if (!this.stored.tables.has(name)) this.#add({ op: 'renameTable', table: former, to: name });
    else if (!this.#wanted.has(former)) checkRenameOnto(name, former, this.drops);
  }

  #renameFields({ name: table, formerFieldNames }: WantedTable): void {
    for (const [field, names] of Object.entries(formerFieldNames)) {
      const former = names.find((name) => this.stored.field(table, name));
      if (!former) continue;
      if (this.stored.field(table, field)) {
        if (!isDerived(field) && !this.#wantedField(table, former))
          checkRenameOnto(`${table}.${field}`, `${table}.${former}`, this.drops);
        continue;
      }
      if (this.#isColumn(table, former)) this.#add({ op: 'renameColumn', table, column: former, to: field });
      else this.#add({ op: 'renameTable', table: joinTable(table, former), to: joinTable(table, field) });
    }
  }

  #dropSurplus({ name: table, indexes, textIndexed }: WantedTable): void {
    const stored = this.stored.table(table);
    // Two branches may each have added the same index.
    const present = Object.values(stored.indexes);
    for (const [name, index] of Object.entries(stored.indexes)) {
      const isRepeated = present.find((other) => sameIndex(index, other)) !== index;
      if (isRepeated || !indexes.some((other) => sameIndex(index, other))) this.#add({ op: 'dropIndex', table, name });
    }
    if (stored.textIndexed && !textIndexed) this.#add({ op: 'dropTextIndex', table });
    for (const field of this.#surplusFields(table)) {
      if (this.#isColumn(table, field)) this.#add({ op: 'dropColumn', table, column: field });
      else this.#add({ op: 'dropTable', table: joinTable(table, field) });
    }
  }

  /** A reference that becomes a many-reference gets its table as it is changed. */
  #createTable({ name, columns }: WantedTable): void {
    const [owner, field] = splitTableName(name);
    if (this.stored.tables.has(name) || (field && this.stored.field(owner, field))) return;
    this.#add({ op: 'createTable', table: name, columns });
  }

  #alterFields({ name: table, columns, derived }: WantedTable): void {
    for (const field of new Set([...Object.keys(columns), ...this.#storedFields(table)])) {
      const [before, as] = [this.stored.field(table, field), this.#wantedField(table, field) as Column];
      // The write path gives an entity's defaults, and the database those of other tables.
      const isDefaultStale = !derived && before?.default !== as.default;
      if (!before) this.#add({ op: 'addColumn', table, column: field, as });
      else if (touchesValues(before, as) || isDefaultStale) this.#add({ op: 'changeField', table, field, as });
      else if (before.holds && as.holds && !isDeepStrictEqual(before.holds, as.holds)) {
        const place =
          field in columns ? { table, column: field } : { table: joinTable(table, field), column: 'targetId' };
        this.#add({ op: 'redefineColumn', ...place, holds: as.holds });
      }
    }
  }

  #index({ name: table, indexes, derived, counted, textIndexed }: WantedTable): void {
    const stored = this.stored.table(table);
    if (derived && !isDeepStrictEqual(derived, stored.derived)) {
      // Building the text index anew is quicker than updating it for every row.
      if (stored.textIndexed) this.#add({ op: 'dropTextIndex', table });
      this.#add({ op: 'derive', table, ...derived });
    }
    if (counted && !stored.counted) this.#add({ op: 'keepCount', table });
    if (textIndexed && !stored.textIndexed) this.#add({ op: 'createTextIndex', table });
    for (const index of indexes) {
      if (!Object.values(stored.indexes).some((other) => sameIndex(index, other)))
        this.#add({ op: 'createIndex', table, name: this.#indexName(table, index), ...index });
    }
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
