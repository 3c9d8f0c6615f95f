import { useState, type PointerEvent } from 'react';
import { useListContext } from 'react-admin';
import { useSignal } from '../../ui/signal';
import type { Shown } from '../kinds/kind';
import { isRefreshing } from '../use-refresh';
import { useSheet } from './cells/sheet';

interface SteadyRows {
  rows: Shown[];
  /** Rows have come, gone or moved, and wait for this to end. */
  heldFor?: 'pointer' | 'editing';
  pointer: Record<'onPointerEnter' | 'onPointerLeave', (event: PointerEvent) => void>;
}

const idsOf = (rows: Shown[]): string => rows.map(({ id }) => id).join();

/**
 * Under a mouse, others' changes update the rows in place but move none. One's own changes show at once, except
 * while cells are being edited: then no row moves at all.
 */
export function useSteadyRows(records: Shown[]): SteadyRows {
  const { page, perPage, sort, filterValues, isPlaceholderData } = useListContext();
  const [isPointedAt, setPointedAt] = useState(false);
  const isOwnChange = useSignal(isRefreshing);
  const isEditing = useSignal(useSheet().isHolding);
  const view = isPlaceholderData ? undefined : JSON.stringify([page, perPage, sort, filterValues]);
  const [shown, setShown] = useState({ records, view });
  const isHeld =
    (isEditing || (isPointedAt && !isOwnChange)) &&
    view !== undefined &&
    view === shown.view &&
    idsOf(records) !== idsOf(shown.records);
  if (!isHeld && (shown.records !== records || shown.view !== view)) setShown({ records, view });
  return {
    rows: isHeld ? shown.records.map((row) => records.find(({ id }) => id === row.id) ?? row) : records,
    heldFor: isHeld ? (isEditing ? 'editing' : 'pointer') : undefined,
    pointer: {
      onPointerEnter: ({ pointerType }) => setPointedAt(pointerType === 'mouse'),
      onPointerLeave: () => setPointedAt(false),
    },
  };
}
