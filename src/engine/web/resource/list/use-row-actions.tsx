import { MenuItem } from '@mui/material';
import { Suspense, useMemo, useState, type ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { allows } from '../../../contract/permissions';
import { toastError } from '../../data/errors';
import { rights } from '../../data/rights';
import { useAction } from '../../data/use-action';
import { labelOf, t } from '../../i18n';
import { choose as ask } from '../../ui/confirm';
import { useSignal } from '../../ui/signal';
import { toast } from '../../ui/toast';
import { overridesOf, type RowAction } from '../customize';
import type { Shown } from '../kinds/kind';
import { nameOf } from '../record-name';
import { useMay, useScreen } from '../screen';
import { tabsOf } from '../tabs';
import { historyActions } from '../transfer/history-action';
import { transitionActions } from '../transition-actions';
import { isInUse, toastInUse, usageActions, UsageDialog } from '../usage/usage-action';
import { useRefresh } from '../use-refresh';
import { deferred } from '../../ui/deferred';
import { deletionOf } from './delete-warning';
import { publishActions } from './publish-actions';

export interface RowActions {
  mayUpdate: boolean;
  /** The rows stand in their order, and have grips. */
  mayMove: boolean;
  /** Whether anything can be done with a selection. */
  maySelect: boolean;
  remove?(record: Shown): void;
  offered(record: Shown): RowAction[];
  showMenu(record: Shown, anchor: HTMLElement): void;
}

/** What rows can do. They share one menu and one dialog, which `overlay` draws. */
export function useRowActions(
  records: Shown[],
  moveActions?: RowAction[],
): { actions: RowActions; overlay: ReactNode } {
  const { entity, base, open } = useScreen();
  const [held, may, dataProvider, refresh] = [useSignal(rights), useMay(entity), useDataProvider(), useRefresh()];
  const [menu, setMenu] = useState<{ record: Shown; anchor: HTMLElement }>();
  const [dialog, setDialog] = useState<{ record: Shown; Dialog: NonNullable<RowAction['Dialog']> }>();
  const [mayCreate, mayUpdate, mayDelete] = [may('create'), may('update'), may('delete')];

  const showUsage = (record: Shown): void => setDialog({ record, Dialog: UsageDialog });
  const { run: remove } = useAction(
    async (record: Shown) => {
      const name = nameOf(entity, record);
      const { warning: body, isHeldBack } = await deletionOf(entity, [record.id]);
      const answers = { ...(isHeldBack && { usage: t('USAGE.SHOW') }), ok: t('ACTION.OK') };
      const answer = await ask<string>({ title: t('RECORD.DELETE_TITLE'), name, body, danger: true }, answers);
      if (answer === 'usage') showUsage(record);
      if (answer !== 'ok') return;
      await dataProvider.delete(entity.name, { id: record.id, previousData: record }).finally(refresh);
      toast('success', t('RECORD.DELETED', { name }));
    },
    {
      subjectOf: ({ id }) => id,
      onError: (error, record) => (isInUse(error) ? toastInUse(error, () => showUsage(record)) : toastError(error)),
    },
  );
  const running = useAction(async (action: RowAction, record: Shown) => action.run?.(record).finally(refresh), {
    subjectOf: ({ label }, { id }) => `${label} ${id}`,
  });

  const actions = useMemo((): RowActions => {
    const permitted: RowAction[] = [
      ...tabsOf(entity, held).map((tab) => ({ label: labelOf(tab.entity.label), to: tab.pathFor })),
      ...(mayUpdate ? transitionActions(entity, held) : []),
      ...(overridesOf(entity).rowActions?.filter(({ permission }) => !permission || allows(held, permission)) ?? []),
      ...(mayUpdate ? publishActions(entity, dataProvider) : []),
      ...(moveActions ?? []),
      { label: 'RECORD.DUPLICATE', when: () => mayCreate, to: ({ id }) => `${base}/copy/${id}` },
      ...usageActions(entity, held),
      ...historyActions(entity),
    ];
    return {
      mayUpdate,
      mayMove: Boolean(moveActions),
      maySelect: mayUpdate || mayDelete || allows(held, `${entity.module}.export`),
      remove: mayDelete ? (record) => void remove(record) : undefined,
      offered: (record) => permitted.filter((action) => action.when?.(record) ?? true),
      showMenu: (record, anchor) => setMenu({ record, anchor }),
    };
  }, [entity, base, held, mayCreate, mayUpdate, mayDelete, dataProvider, moveActions, remove]);

  const choose = (action: RowAction, record: Shown): void => {
    const { to, Dialog, run } = action;
    setMenu(undefined);
    if (to) open(to(record));
    if (Dialog) setDialog({ record, Dialog });
    if (run) void running.run(action, record);
  };
  // A row that has left the page stays as it was last seen.
  const current = (record: Shown): Shown => records.find(({ id }) => id === record.id) ?? record;

  const overlay = (
    <Suspense>
      {menu && (
        <deferred.Menu open anchorEl={menu.anchor} onClose={() => setMenu(undefined)}>
          {actions.offered(current(menu.record)).map((action) => (
            <MenuItem key={action.label} onClick={() => choose(action, current(menu.record))}>
              {t(action.label)}
            </MenuItem>
          ))}
        </deferred.Menu>
      )}
      {dialog && <dialog.Dialog entity={entity} record={current(dialog.record)} onClose={() => setDialog(undefined)} />}
    </Suspense>
  );
  return { actions, overlay };
}
