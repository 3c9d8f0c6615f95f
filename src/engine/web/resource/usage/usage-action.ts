import { lazy } from 'react';
import type { Entity } from '../../../contract/catalog';
import type { Rights } from '../../../contract/permissions';
import { usesOf } from '../../../contract/usage';
import { hasStatus } from '../../data/api-error';
import { catalog } from '../../data/catalog';
import { errorTexts } from '../../data/errors';
import { t } from '../../i18n';
import { toasts } from '../../ui/toast';
import type { RowAction } from '../customize';
import { lackingCalls } from '../transfer/optional-calls';

export const UsageDialog = lazy(() => import('./UsageDialog'));

const USAGE: RowAction = {
  label: 'USAGE.TITLE',
  when: () => !lackingCalls.get().includes('usage'),
  Dialog: UsageDialog,
};

export const usageActions = (entity: Entity, rights: Rights): RowAction[] =>
  usesOf(catalog, entity, rights).length > 0 ? [USAGE] : [];

/** Whatever message the reference declares, such a refusal names what uses the record. */
export const isInUse = (error: unknown): boolean =>
  hasStatus(error, 409) && error.issues.some(({ args }) => args?.usedBy !== undefined);

export function toastInUse(error: unknown, showUsage: () => void): void {
  const run = (): void => {
    toasts.set([]);
    showUsage();
  };
  toasts.set([{ tone: 'error', text: errorTexts(error).join(' '), action: { label: t('USAGE.SHOW'), run } }]);
}
