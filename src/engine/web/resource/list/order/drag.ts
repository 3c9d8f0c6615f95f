/** Dragging a row by its grip. It marks elements and draws nothing again, so a long page stays quick. */

export const ROW = '[data-id]';

const EDGE_PX = 90;
const SCROLL_PX = 12;

const rowAt = (list: Element, x: number, y: number): HTMLElement | undefined =>
  document
    .elementsFromPoint(x, y)
    .find((element) => element.closest(ROW)?.parentElement === list)
    ?.closest<HTMLElement>(ROW) ?? undefined;

/** Follows the pointer until it is lifted over another row. Escape, or a place beside the list, drops nothing. */
export function drag(start: PointerEvent, row: HTMLElement, drop: (on: HTMLElement) => void): void {
  const list = row.parentElement as HTMLElement;
  const listening = new AbortController();
  const { signal } = listening;
  let pointer = start;
  let over: HTMLElement | undefined;

  function mark(next?: HTMLElement): void {
    if (over) delete over.dataset.drop;
    over = next === row ? undefined : next;
    if (over)
      over.dataset.drop = over.compareDocumentPosition(row) & Node.DOCUMENT_POSITION_FOLLOWING ? 'before' : 'after';
  }
  const follow = (): void => mark(rowAt(list, pointer.clientX, pointer.clientY));

  function scrollAtEdges(): void {
    if (signal.aborted) return;
    const { clientY } = pointer;
    const isUp = clientY < EDGE_PX && clientY < start.clientY;
    const isDown = clientY > innerHeight - EDGE_PX && clientY > start.clientY;
    if (isUp || isDown) {
      scrollBy(0, isUp ? -SCROLL_PX : SCROLL_PX);
      follow();
    }
    requestAnimationFrame(scrollAtEdges);
  }

  function end(target?: HTMLElement): void {
    listening.abort();
    mark();
    delete row.dataset.dragged;
    if (target) drop(target);
  }

  row.dataset.dragged = '';
  addEventListener(
    'pointermove',
    (event) => {
      pointer = event;
      follow();
    },
    { signal },
  );
  addEventListener('pointerup', () => end(over), { signal });
  addEventListener('pointercancel', () => end(), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(), { signal });
  scrollAtEdges();
}
