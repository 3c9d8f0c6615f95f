/** Moves a list's rows: by their grips, with the pointer or the arrow keys, and from their menus. */
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type Dispatch,
  type ReactNode,
  type RefObject,
  type SetStateAction,
} from 'react';
import { useEvent, useListContext } from 'react-admin';
import { t } from '../../../i18n';
import type { Shown } from '../../kinds/kind';
import { drag, ROW } from './drag';
import { PlaceDialog } from './PlaceDialog';
import { useMoves } from './use-moves';
import type { Move, Moving } from './use-order';
import './order.css';

interface MoverProps {
  rows: Shown[];
  moving: RefObject<Moving | undefined>;
  setUnderWay: Dispatch<SetStateAction<Move[]>>;
  setLoaded(isLoaded: boolean): void;
}

const rowOfGrip = ({ target }: Event): HTMLElement | null | undefined =>
  (target as Element).closest('.grip')?.closest<HTMLElement>(ROW);

export default function Mover({ rows, moving, setUnderWay, setLoaded }: MoverProps): ReactNode {
  const { total = 0, perPage } = useListContext();
  const { indexOf, moveTo, lastMove } = useMoves(rows, setUnderWay);
  const [asked, setAsked] = useState<Shown>();
  const status = useRef<HTMLDivElement>(null);
  /** The row whose grip gets the focus once it is drawn on its new page. */
  const followed = useRef<number>(undefined);

  function moveAndFollow(id: number, index: number): Promise<void> {
    const isElsewhere = Math.floor(index / perPage) !== Math.floor(indexOf(id) / perPage);
    followed.current = isElsewhere ? id : undefined;
    return moveTo(id, Math.max(0, Math.min(index, total - 1)));
  }

  useLayoutEffect(() => {
    moving.current = {
      canStep: ({ id }, by) => indexOf(id) + by >= 0 && indexOf(id) + by < total,
      step: ({ id }, by) => moveAndFollow(id, indexOf(id) + by),
      askForPlace: async (record) => setAsked(record),
    };
  });
  useLayoutEffect(() => setLoaded(true), [setLoaded]);

  const ids = rows.map(({ id }) => id).join();
  useEffect(() => {
    const grip = status.current?.parentElement?.querySelector<HTMLElement>(`[data-id="${followed.current}"] .grip`);
    if (grip) followed.current = undefined;
    grip?.focus();
  }, [ids]);

  const onPointerDown = useEvent((event: PointerEvent) => {
    const row = rowOfGrip(event);
    if (row && event.button === 0) drag(event, row, (on) => dropOn(Number(row.dataset.id), Number(on.dataset.id)));
  });
  const dropOn = useEvent((id: number, target: number) => void moveTo(id, indexOf(target)));
  const onKeyDown = useEvent((event: KeyboardEvent) => {
    const id = Number(rowOfGrip(event)?.dataset.id);
    const from = indexOf(id);
    const places: Record<string, number> = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: total - 1 };
    const to = places[event.key];
    if (!id || to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    void moveAndFollow(id, to);
  });
  // A click without a pointer is Enter, Space or a screen reader's own.
  const onClick = useEvent((event: MouseEvent) => {
    const id = Number(rowOfGrip(event)?.dataset.id);
    if (id && event.detail === 0) setAsked(rows.find((row) => row.id === id));
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const region = status.current?.parentElement;
    region?.addEventListener('pointerdown', onPointerDown, listening);
    region?.addEventListener('keydown', onKeyDown, listening);
    region?.addEventListener('click', onClick, listening);
    return () => listening.abort();
  }, [onPointerDown, onKeyDown, onClick]);

  return (
    <>
      <div ref={status} className="visually-hidden" aria-live="polite">
        {lastMove}
      </div>
      <div id="grip-hint" hidden>
        {t('ORDER.GRIP_HINT')}
      </div>
      {asked && (
        <PlaceDialog
          record={asked}
          position={indexOf(asked.id) + 1}
          total={total}
          onMove={(position) => void moveAndFollow(asked.id, position - 1)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
