import { lazy, Suspense, useMemo, useRef, useState, type ReactNode } from 'react';
import type { RowAction } from '../../customize';
import type { Shown } from '../../kinds/kind';
import { useArrangement } from './arrangement';

const Mover = lazy(() => import('./Mover'));

/** Puts a row in the place of another, which gives way towards where the first one was. */
export interface Move {
  id: number;
  side: 'before' | 'after';
  anchor: number;
}

/** What the moving code, which loads when a list is first shown in its order, can do. */
export interface Moving {
  step(record: Shown, by: 1 | -1): Promise<void>;
  canStep(record: Shown, by: 1 | -1): boolean;
  askForPlace(record: Shown): Promise<void>;
}

function afterMove(rows: Shown[], { id, side, anchor }: Move): Shown[] {
  const others = rows.filter((row) => row.id !== id);
  const place = others.findIndex((row) => row.id === anchor);
  if (place < 0) return rows;
  others.splice(side === 'before' ? place : place + 1, 0, ...rows.filter((row) => row.id === id));
  return others;
}

interface Order {
  /** The given rows, with the moves that are still on their way. */
  rows: Shown[];
  /** For the rows' menu. Absent unless the rows can be moved now. */
  moveActions?: RowAction[];
  mover: ReactNode;
}

export function useOrder(records: Shown[]): Order {
  const { isArranged } = useArrangement();
  const [underWay, setUnderWay] = useState<Move[]>([]);
  const [isLoaded, setLoaded] = useState(false);
  const moving = useRef<Moving>(undefined);
  const rows = useMemo(() => underWay.reduce(afterMove, records), [underWay, records]);
  const moveActions = useMemo((): RowAction[] => {
    const step = (label: string, by: 1 | -1): RowAction => ({
      label,
      when: (record) => moving.current?.canStep(record, by) ?? false,
      run: async (record) => moving.current?.step(record, by),
    });
    const toPlace: RowAction = { label: 'ORDER.MOVE_TO', run: async (record) => moving.current?.askForPlace(record) };
    return [step('GRID.MOVE_UP', -1), step('GRID.MOVE_DOWN', 1), toPlace];
  }, []);
  return {
    rows,
    moveActions: isArranged && isLoaded ? moveActions : undefined,
    mover: isArranged && (
      <Suspense>
        <Mover rows={rows} moving={moving} setUnderWay={setUnderWay} setLoaded={setLoaded} />
      </Suspense>
    ),
  };
}
