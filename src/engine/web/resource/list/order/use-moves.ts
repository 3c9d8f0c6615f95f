import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type Dispatch, type SetStateAction } from 'react';
import { useDataProvider, useEvent, useListContext } from 'react-admin';
import { toastError } from '../../../data/errors';
import { call } from '../../../data/transport';
import { t } from '../../../i18n';
import { formatNumber } from '../../../i18n/format';
import type { Shown } from '../../kinds/kind';
import { nameOf } from '../../record-name';
import { useScreen } from '../../screen';
import { useRefresh } from '../../use-refresh';
import { parentFilter } from '../use-list-parameters';
import type { Move } from './use-order';

interface Moves {
  /** Where a row of the page is in the whole list, from 0. */
  indexOf(id: number): number;
  /** Shows the move at once, and follows the row to another page. */
  moveTo(id: number, index: number): Promise<void>;
  /** What a screen reader is told of the last move. */
  lastMove: string;
}

/** Sends moves one after another, in the order in which they were made. */
export function useMoves(rows: Shown[], setUnderWay: Dispatch<SetStateAction<Move[]>>): Moves {
  const { entity, parent } = useScreen();
  const { page, perPage, sort, filterValues, total = 0, isPlaceholderData, setPage } = useListContext();
  const dataProvider = useDataProvider();
  const queryClient = useQueryClient();
  const refresh = useRefresh();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const isLeavingPage = useRef(false);
  const [lastMove, setLastMove] = useState('');
  const offset = (page - 1) * perPage;
  const indexOf = (id: number): number => offset + rows.findIndex((row) => row.id === id);

  async function idAt(index: number): Promise<number | null> {
    const filter = { ...(filterValues as object), ...parentFilter(parent) };
    const pagination = { page: index + 1, perPage: 1 };
    return (await dataProvider.getList<Shown>(entity.name, { pagination, sort, filter })).data[0]?.id ?? null;
  }

  async function send(id: number, side: Move['side'], anchor: number | null): Promise<void> {
    // No row is there any more, so the end is meant.
    const body = JSON.stringify(anchor === null ? { before: null } : { [side]: anchor });
    await call(`${entity.calls.list?.path}/${id}/move`, { method: 'POST', body });
  }

  async function catchUp(last: Promise<unknown>): Promise<void> {
    if (queue.current !== last) return;
    refresh();
    await queryClient.refetchQueries({ queryKey: [entity.name, 'getList'], type: 'active' }, { cancelRefetch: false });
    // The cache tells its components a moment later.
    setTimeout(() => queue.current === last && setUnderWay([]));
  }

  const moveTo = useEvent(async (id: number, index: number): Promise<void> => {
    const record = rows.find((row) => row.id === id);
    if (!record || index < 0 || index >= total || index === indexOf(id)) return;
    if (isPlaceholderData || isLeavingPage.current) return;
    const side = index < indexOf(id) ? 'before' : 'after';
    const anchor = rows[index - offset]?.id;
    if (anchor === undefined) isLeavingPage.current = true;
    else setUnderWay((moves) => [...moves, { id, side, anchor }]);
    const sent = queue.current
      .then(async () => {
        await send(id, side, anchor ?? (await idAt(index)));
        const place = { position: formatNumber(index + 1), total: formatNumber(total) };
        setLastMove(t('ORDER.MOVED', { name: nameOf(entity, record), ...place }));
        if (anchor === undefined) setPage(Math.floor(index / perPage) + 1);
      })
      .catch(toastError);
    queue.current = sent;
    await sent;
    await catchUp(sent);
    if (anchor === undefined) isLeavingPage.current = false;
  });

  return { indexOf, moveTo, lastMove };
}
