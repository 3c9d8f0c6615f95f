/** An export for a backend that has no call for one: the list, read page by page and written here. */
import type { GetListParams, Identifier } from 'react-admin';
import type { Entity, Language } from '../../contract/catalog';
import type { Rights } from '../../contract/permissions';
import { exportColumns } from '../../contract/sheet/columns';
import { csvHead, csvRows } from '../../contract/sheet/csv';
import { fetchList } from './lists';

const PAGE_SIZE = 500;

export interface PagedExport extends Pick<GetListParams, 'sort' | 'signal'> {
  filter: Record<string, unknown>;
  rights: Rights;
  labels?: Language;
  onProgress?(rows: number, total: number): void;
}

export async function csvThroughList(entity: Entity, request: PagedExport): Promise<{ file: Blob; rows: number }> {
  const { sort, signal, filter, rights, labels, onProgress } = request;
  const columns = exportColumns(entity, rights, labels);
  const parts = [csvHead(columns, labels)];
  const chosen = filter.id === undefined ? undefined : new Set([filter.id].flat().map(String));
  const seen = new Set<Identifier>();
  let rows = 0;
  for (let page = 1; ; page++) {
    const { data, total } = await fetchList(entity, { pagination: { page, perPage: PAGE_SIZE }, sort, filter, signal });
    // A row that is added meanwhile pushes another onto the next page, and a backend may ignore the page or the ids.
    const fresh = data.filter(({ id }) => !seen.has(id) && seen.add(id));
    const wanted = fresh.filter(({ id }) => chosen?.has(String(id)) ?? true);
    parts.push(csvRows(columns, wanted, labels));
    rows += wanted.length;
    onProgress?.(seen.size, total);
    if (fresh.length === 0 || seen.size >= total) return { file: new Blob(parts, { type: 'text/csv' }), rows };
  }
}
