/** What is kept of a table's rows outside it, and must follow its changes: copies in the trash, files, a retention period. */
import { parseJsonOrKeep } from '../../../contract/kinds/kind';
import { isFileKind, type Column } from '../../../contract/storage';
import type { StoredSchema } from '../../../contract/stored-schema';
import type { TableSeal } from '../../sealing/table-seal';
import { chunks, untyped, type Columns, type Db } from '../database';
import { pagesOf } from './places';

/** The rows of `entity` whose `field` pointed at a deleted row. */
interface KeptLink {
  entity: string;
  field: string;
}

const PAGE_ROWS = 200;

type KeptFile = { key?: string; thumbnail?: { key: string } };

const filesIn = (stored: unknown): KeptFile[] =>
  [typeof stored === 'string' ? parseJsonOrKeep(stored) : []].flat().map((file) => Object(file) as KeptFile);

const keysIn = (stored: unknown): string[] =>
  filesIn(stored).flatMap(({ key, thumbnail }) => [key, thumbnail?.key].filter((one) => one !== undefined));

/** The files that a stored value had and its successor lacks, as a stored value. */
export function filesLost(before: unknown, after: unknown): string {
  const kept = keysIn(after);
  return JSON.stringify(filesIn(before).filter(({ key = '' }) => !kept.includes(key)));
}

/** An entry's title is made of its row's values, so it must not outlast one of them. */
function titleWithout(title: string, lost: unknown, rest: Columns): string {
  if (typeof lost !== 'string' || Object.values(rest).some((value) => ` ${String(value)} `.includes(` ${lost} `)))
    return title;
  return ` ${title} `.replace(` ${lost} `, ' ').trim() || `#${String(rest.id)}`;
}

export class KeptData {
  constructor(
    private readonly db: Db,
    private readonly schema: StoredSchema,
    private readonly sealOf: (table: string) => TableSeal,
  ) {}

  async *#entries(column: 'content' | 'links', entity?: string): AsyncIterable<Columns & { id: number }> {
    if (!this.schema.field('trash', column)) return;
    const all = untyped(this.db)
      .selectFrom('trash')
      .select(['id', 'title', 'fileKeys', column])
      .where(column, 'is not', null);
    const page = (entity ? all.where('entity', '=', entity) : all).orderBy('id').limit(PAGE_ROWS);
    for (let after = 0; ;) {
      const entries = (await page.where('id', '>', after).execute()) as (Columns & { id: number })[];
      if (entries.length === 0) return;
      yield* entries;
      after = entries.at(-1)?.id as number;
    }
  }

  async #update(id: number, values: Columns): Promise<void> {
    await untyped(this.db).updateTable('trash').set(values).where('id', '=', id).execute();
  }

  /** The files themselves are then swept as strays, so a migration that is refused has touched none. */
  async #forgetKeys(keys: string[]): Promise<void> {
    if (!this.schema.tables.has('storedFile')) return;
    for (const chunk of chunks(keys))
      await untyped(this.db).deleteFrom('storedFile').where('key', 'in', chunk).execute();
  }

  forgetFiles(stored: unknown[]): Promise<void> {
    return this.#forgetKeys(stored.flatMap(keysIn));
  }

  /** `change` edits a deleted row in place, and returns the stored value of a file that the row no longer holds. */
  async changeCopies(entity: string, change: (row: Columns & { id: number }) => unknown): Promise<void> {
    for await (const entry of this.#entries('content', entity)) {
      const row = JSON.parse(entry.content as string) as Columns & { id: number };
      const lost = keysIn(change(row));
      const content = JSON.stringify(row);
      if (content === entry.content && lost.length === 0) continue;
      const kept = (JSON.parse((entry.fileKeys ?? '[]') as string) as string[]).filter((key) => !lost.includes(key));
      await this.#update(entry.id, { content, fileKeys: JSON.stringify(kept) });
      await this.#forgetKeys(lost);
    }
  }

  /** Without `to`, the links are removed. */
  async #changeLinks(entity: string, field: string | undefined, to?: Partial<KeptLink>): Promise<void> {
    for await (const entry of this.#entries('links')) {
      const links = (JSON.parse(entry.links as string) as KeptLink[]).flatMap((link) => {
        if (link.entity !== entity || (field && link.field !== field)) return link;
        return to ? { ...link, ...to } : [];
      });
      if (JSON.stringify(links) !== entry.links) await this.#update(entry.id, { links: JSON.stringify(links) });
    }
  }

  forgetLinks(entity: string, field: string): Promise<void> {
    return this.#changeLinks(entity, field);
  }

  async renameField(entity: string, field: string, to: string): Promise<void> {
    await this.changeCopies(entity, (row) => {
      if (field in row) row[to] = row[field];
      delete row[field];
    });
    await this.#changeLinks(entity, field, { field: to });
  }

  async renameEntity(entity: string, to: string): Promise<void> {
    if (this.schema.field('stagedImport', 'entity'))
      await untyped(this.db).updateTable('stagedImport').set({ entity: to }).where('entity', '=', entity).execute();
    if (this.schema.field('retentionPeriod', 'kind'))
      await untyped(this.db).updateTable('retentionPeriod').set({ kind: to }).where('kind', '=', entity).execute();
    if (!this.schema.field('trash', 'content')) return;
    await untyped(this.db).updateTable('trash').set({ entity: to }).where('entity', '=', entity).execute();
    await this.#changeLinks(entity, undefined, { entity: to });
  }

  async #forgetFilesOf(entity: string, field: string, { holds }: Column): Promise<void> {
    if (!isFileKind(holds?.kind)) return;
    const seal = this.sealOf(entity);
    for await (const cells of pagesOf(this.db, entity, { column: field }))
      await this.forgetFiles(cells.map(({ id, value }) => seal.openIfSealed(field, id, value)));
  }

  /** Call it while the field is still there. */
  async dropField(entity: string, field: string, column: Column): Promise<void> {
    await this.#forgetFilesOf(entity, field, column);
    for await (const entry of this.#entries('content', entity)) {
      const { [field]: lost, ...rest } = JSON.parse(entry.content as string) as Columns;
      const title = titleWithout(entry.title as string, lost, rest);
      if (title !== entry.title) await this.#update(entry.id, { title });
    }
    await this.changeCopies(entity, (row) => {
      const value = row[field];
      delete row[field];
      return isFileKind(column.holds?.kind) ? this.sealOf(entity).openIfSealed(field, row.id, value) : undefined;
    });
    if (column.holds?.entity) await this.forgetLinks(entity, field);
  }

  /** Call it while the table is still there. */
  async dropEntity(entity: string): Promise<void> {
    for (const [field, column] of Object.entries(this.schema.table(entity).columns))
      await this.#forgetFilesOf(entity, field, column);
    for await (const { id, fileKeys } of this.#entries('content', entity)) {
      await this.#forgetKeys(JSON.parse((fileKeys ?? '[]') as string) as string[]);
      await untyped(this.db).deleteFrom('trash').where('id', '=', id).execute();
    }
    await this.#changeLinks(entity, undefined);
    if (this.schema.field('stagedImport', 'entity'))
      await untyped(this.db).deleteFrom('stagedImport').where('entity', '=', entity).execute();
    // Or a later entity of this name would lose its rows by it.
    if (this.schema.field('retentionPeriod', 'kind'))
      await untyped(this.db).deleteFrom('retentionPeriod').where('kind', '=', entity).execute();
  }
}
