import { lazy, startTransition, Suspense, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { preloadable } from '../ui/preloadable';
import { listed } from './list/next-row';
import { useMay, useScreen } from './screen';

export const { Component: RecordDialog, preload } = preloadable(() => import('./form/RecordDialog'));

/** A failure here is met again, and shown, when the dialog is needed. */
const Rehearsal = lazy<ComponentType>(() => import('./form/Rehearsal').catch(() => ({ default: () => null })));

/** Gets the dialog ready once the list has its rows, so that it competes neither with them nor with the first click. */
export function DialogAhead(): ReactNode {
  const [hasRows, setHasRows] = useState(false);
  useEffect(() => listed.subscribe(() => listed.get() && startTransition(() => setHasRows(true))), []);
  const may = useMay(useScreen().entity);
  useEffect(() => void (hasRows && preload()), [hasRows]);
  return <Suspense>{hasRows && (may('update') || may('create')) && <Rehearsal />}</Suspense>;
}
