import {
  Badge,
  catalog,
  confirm,
  customize,
  entityNamed,
  loadRights,
  recordCall,
  rights,
  t,
  toast,
  type CellProps,
  type Feature,
  type Records,
} from 'haven-console/web';
import { lazy, useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router';

type Profile = Records['permissionProfile'];

const isWithinStanding = ({ id }: Profile): boolean => !rights.get().outrankedBy?.profileIds.includes(id);

const refreshRights = (): void => void loadRights().catch(() => undefined);

/** Somebody else may have changed the profile, so each step to another section asks again. */
function FollowProfile(): ReactNode {
  const [, section] = useLocation().pathname.split('/');
  const asked = useRef(section);
  useEffect(() => {
    if (asked.current !== section) refreshRights();
    asked.current = section;
  }, [section]);
  return null;
}

const PermissionTable = lazy(() => import('./PermissionTable'));

function PermissionsCell({ record, full }: CellProps<Profile>): ReactNode {
  const permissions = (record.permissions ?? {}) as Record<string, string[]>;
  if (full) return <PermissionTable permissions={permissions} />;
  return t('PROFILE.MODULE_COUNT', {
    count: Object.keys(permissions).length,
    all: Object.keys(catalog.modules).length,
  });
}

async function restoreDefaults({ id, name }: Profile): Promise<void> {
  if (!(await confirm({ title: t('PROFILE.RESTORE_TITLE'), name, body: t('PROFILE.RESTORE_BODY') }))) return;
  await recordCall(entityNamed('permissionProfile'), 'update', id, { permissions: null });
  toast('success', t('RECORD.UPDATED', { name }));
  refreshRights();
}

export const profiles: Feature = {
  background: [FollowProfile],
  customizations: [
    customize('permissionProfile', {
      cells: {
        builtIn: ({ record }) => record.builtIn && <Badge color="info">{t('PROFILE.BUILT_IN')}</Badge>,
        permissions: PermissionsCell,
      },
      inputs: {
        name: lazy(async () => ({ default: (await import('./inputs')).NameInput })),
        scope: lazy(async () => ({ default: (await import('./inputs')).ScopeInput })),
        permissions: lazy(async () => ({ default: (await import('./inputs')).PermissionsInput })),
      },
      rowActions: [
        {
          label: 'PROFILE.RESTORE',
          permission: 'permissionProfile.update',
          when: (profile) =>
            Boolean(profile.builtIn) && profile.builtIn !== 'administrator' && isWithinStanding(profile),
          run: restoreDefaults,
        },
      ],
      isEditable: isWithinStanding,
      isDeletable: (profile) => !profile.builtIn && isWithinStanding(profile),
      dialogWidth: 'md',
      afterSave: refreshRights,
    }),
  ],
};
