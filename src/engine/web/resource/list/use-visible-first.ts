import { startTransition, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Shown } from '../kinds/kind';

/** A page of up to so many rows is drawn at once. */
const FEW = 30;
/** No row is lower. */
const ROW_PX = 48;

/** The rows from `from` up to `to`, and the room that those before and after them are expected to take. */
export interface Part {
  from: number;
  to: number;
  abovePx: number;
  belowPx: number;
  /** The columns' widths so far. A few rows alone would give other ones for a moment. */
  widths: number[];
  /** Where the table ended, if that was in sight. The pager stays there, under the pointer. */
  bottom?: number;
}

/** Goes by the rows that are still on the page, so that the window stays where it is. */
function partInSight(body: HTMLTableSectionElement | null | undefined, count: number): Part {
  const { top = 0, height = 0, bottom } = body?.getBoundingClientRect() ?? {};
  const rowPx = body?.rows.length ? height / body.rows.length : ROW_PX;
  const fitting = Math.ceil((innerHeight - Math.max(0, top)) / ROW_PX) + 1;
  const from = Math.max(0, Math.min(Math.floor(-top / rowPx), count - fitting));
  const to = Math.min(count, from + Math.max(1, fitting));
  const widths = [...(body?.rows[0]?.cells ?? [])].map((cell) => cell.getBoundingClientRect().width);
  const isEndInSight = top < 0 && bottom !== undefined && bottom < innerHeight;
  return {
    from,
    to,
    abovePx: from * rowPx,
    belowPx: (count - to) * rowPx,
    widths,
    bottom: isEndInSight ? bottom : undefined,
  };
}

/**
 * A long page of new rows is drawn in two steps: those in sight, and after that frame the rest. All of them end up in
 * the table, for find-in-page and screen readers. Gives nothing once the page is whole.
 */
export function useVisibleFirst(
  rows: Shown[],
  findBody: () => HTMLTableSectionElement | null | undefined,
): Part | undefined {
  const [drawn, setDrawn] = useState<{ ids: number[]; part?: Part }>({ ids: [] });
  const ids = rows.map(({ id }) => id);
  const isOtherPage = ids.join() !== drawn.ids.join();
  const isAllNew = isOtherPage && ids.length > FEW && !ids.some((id) => drawn.ids.includes(id));
  const part = isOtherPage ? (isAllNew ? partInSight(findBody(), ids.length) : undefined) : drawn.part;
  if (isOtherPage) setDrawn({ ids, part });

  const lastPart = useRef<Part>(undefined);
  const keepEndInPlace = useEffectEvent(() => {
    const bottom = (part ?? lastPart.current)?.bottom;
    lastPart.current = part;
    if (bottom !== undefined) scrollBy(0, (findBody()?.getBoundingClientRect().bottom ?? bottom) - bottom);
  });
  useLayoutEffect(() => keepEndInPlace(), [part]);

  useEffect(() => {
    if (!part) return undefined;
    let timer: number | undefined;
    const drawRest = (): void => startTransition(() => setDrawn((now) => (now.part === part ? { ids: now.ids } : now)));
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(drawRest)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [part]);
  return part;
}
