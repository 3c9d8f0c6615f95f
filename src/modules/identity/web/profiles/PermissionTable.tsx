import { hasMessage, labelOf, t, type Module, type Permissions } from 'haven-console/web';
import type { ReactNode } from 'react';
import { modulesInOrder } from './module-order';
import './permission-table.css';

const COLUMNS = ['read', 'create', 'update', 'delete', 'export'];

interface PermissionTableProps {
  permissions: Permissions;
  /** Without it the table is only shown. */
  editing?: { isOpen(module: string, action: string): boolean; onChange(next: Permissions): void };
}

/** A flag of an entity that was added later has no message, and goes by its name. */
const actionName = (action: string): string =>
  hasMessage(`PERMISSION.${action}`) ? t(`PERMISSION.${action}`) : action;

const meaningOf = (flag: string): string | undefined =>
  hasMessage(`PERMISSION.${flag}.MEANS`) ? t(`PERMISSION.${flag}.MEANS`) : undefined;

/** Every other action rests on reading: it brings that along, and goes with it. */
function toggled({ actions }: Module, granted: string[], action: string): string[] {
  if (!granted.includes(action)) return actions.filter((one) => [action, 'read', ...granted].includes(one));
  return action === 'read' ? [] : granted.filter((one) => one !== action);
}

function ModuleRow({
  name,
  module,
  permissions,
  editing,
}: PermissionTableProps & { name: string; module: Module }): ReactNode {
  const granted = permissions[name] ?? [];
  const open = module.actions.filter((action) => editing?.isOpen(name, action));
  const set = (actions: string[]): void => {
    const { [name]: _before, ...others } = permissions;
    editing?.onChange(actions.length > 0 ? { ...permissions, [name]: actions } : others);
  };
  const named = (action: string): string => `${labelOf(module.label)}: ${action}`;
  const box = (action: string): ReactNode => (
    <input
      type="checkbox"
      aria-label={named(actionName(action))}
      checked={granted.includes(action)}
      disabled={!open.includes(action)}
      onChange={() => set(toggled(module, granted, action))}
    />
  );
  return (
    <tr>
      <th scope="row">{labelOf(module.label)}</th>
      <td>
        <input
          type="checkbox"
          aria-label={named(t('PROFILE.ALL'))}
          checked={(open.length > 0 ? open : module.actions).every((action) => granted.includes(action))}
          disabled={open.length === 0}
          onChange={({ target }) => set(target.checked ? open : [])}
        />
      </td>
      {COLUMNS.map((action) => (
        <td key={action}>{module.actions.includes(action) && box(action)}</td>
      ))}
      <td className="flags">
        {module.actions
          .filter((action) => !COLUMNS.includes(action))
          .map((flag) => (
            <label key={flag} title={meaningOf(flag)}>
              {box(flag)}
              {actionName(flag)}
            </label>
          ))}
      </td>
    </tr>
  );
}

/** Modules by actions, straight from the catalog, so a new entity has its row at once. */
export default function PermissionTable(props: PermissionTableProps): ReactNode {
  return (
    <div className="permission-table" role="region" tabIndex={0} aria-label={t('PROFILE.TABLE')}>
      <table>
        <thead>
          <tr>
            {[t('PROFILE.MODULE'), t('PROFILE.ALL'), ...COLUMNS.map(actionName), t('PROFILE.FLAGS')].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {modulesInOrder().map(([name, module]) => (
            <ModuleRow key={name} name={name} module={module} {...props} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
