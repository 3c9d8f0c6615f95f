import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useDataProvider, useEvent, useListContext } from 'react-admin';
import { following } from '../../follow';
import type { Shown } from '../../kinds/kind';
import { useScreen } from '../../screen';

/** The ids travel in an address. */
const IDS_A_CALL = 200;

/** Keeps the selection to rows that still exist. The function that it returns reads them as they are now. */
export function useSelectedRecords(): () => Promise<Shown[]> {
  const { entity } = useScreen();
  const dataProvider = useDataProvider();
  const { data, selectedIds, onSelect } = useListContext<Shown>();

  async function read(ids: number[]): Promise<Shown[]> {
    const found = new Map<number, Shown>();
    for (let start = 0; start < ids.length; start += IDS_A_CALL) {
      const page = await dataProvider.getMany<Shown>(entity.name, { ids: ids.slice(start, start + IDS_A_CALL) });
      for (const record of page.data) found.set(record.id, record);
    }
    return ids.flatMap((id) => found.get(id) ?? []);
  }
  const absentAmong = (ids: number[], records: Shown[] = []): number[] => {
    const present = new Set(records.map(({ id }) => id));
    return ids.filter((id) => !present.has(id));
  };
  const drop = useEvent((gone: number[]): void => {
    if (gone.length > 0) onSelect(selectedIds.filter((id) => !gone.includes(id)));
  });

  // A selected row that is not on this page is on another, or has been deleted.
  const elsewhere = absentAmong(selectedIds, data);
  const { data: gone } = useQuery({
    queryKey: [entity.name, 'selected', elsewhere],
    queryFn: async () => absentAmong(elsewhere, await read(elsewhere)),
    enabled: elsewhere.length > 0,
    gcTime: 0,
    meta: following(entity.name),
  });
  useEffect(() => void drop(gone ?? []), [gone, drop]);

  return async () => {
    const records = await read(selectedIds);
    drop(absentAmong(selectedIds, records));
    return records;
  };
}
