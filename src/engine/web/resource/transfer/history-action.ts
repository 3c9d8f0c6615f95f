import { lazy } from 'react';
import type { Entity } from '../../../contract/catalog';
import type { RowAction } from '../customize';
import { lackingCalls } from './optional-calls';

const HISTORY: RowAction = {
  label: 'HISTORY.TITLE',
  when: () => !lackingCalls.get().includes('history'),
  Dialog: lazy(() => import('./HistoryDialog')),
};

/** A row that nobody can change has no history to tell. */
export const historyActions = (entity: Entity): RowAction[] => (entity.calls.update ? [HISTORY] : []);
