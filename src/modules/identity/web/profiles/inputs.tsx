import { FormHelperText } from '@mui/material';
import {
  catalog,
  editors,
  restrictedPermissions,
  restrictedRoleIn,
  rights,
  t,
  useSignal,
  type InputProps,
  type Permissions,
} from 'haven-console/web';
import type { ReactNode } from 'react';
import PermissionTable from './PermissionTable';

const isRestrictedProfile = (builtIn: unknown): boolean => builtIn === restrictedRoleIn(catalog.access.roles)?.profile;

const hintFor = (builtIn: unknown): string | undefined =>
  builtIn === 'administrator' ? 'PROFILE.FIXED_HINT' : isRestrictedProfile(builtIn) ? 'PROFILE.CLIENT_HINT' : undefined;

export function NameInput(props: InputProps): ReactNode {
  return <editors.text.Input {...props} disabled={Boolean(props.record?.builtIn)} />;
}

export function ScopeInput(props: InputProps): ReactNode {
  return <editors.enum.Input {...props} disabled={props.record?.builtIn === 'administrator'} />;
}

/** The draft is JSON text, as for any object. */
export function PermissionsInput({ value, onChange, record, error }: InputProps<string>): ReactNode {
  const held = useSignal(rights).permissions;
  const builtIn = String(record?.builtIn);
  const isOpen = (module: string, action: string): boolean =>
    builtIn !== 'administrator' &&
    [held, isRestrictedProfile(builtIn) ? restrictedPermissions(catalog) : held].every((limit) =>
      limit[module]?.includes(action),
    );
  return (
    <div>
      <FormHelperText error={Boolean(error)} sx={{ mt: 0, mb: 1, fontSize: 13 }}>
        {error ?? t(hintFor(builtIn) ?? 'PROFILE.HINT')}
      </FormHelperText>
      <PermissionTable
        permissions={JSON.parse(value || '{}') as Permissions}
        editing={{ isOpen, onChange: (next) => onChange(JSON.stringify(next, null, 2)) }}
      />
    </div>
  );
}
