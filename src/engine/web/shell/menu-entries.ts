import { catalog } from '../data/catalog';
import { useCan } from '../data/rights';
import { labelOf, t } from '../i18n';
import { iconNamed } from '../resource/icons';
import { features, type MenuItem } from './feature';

export interface MenuEntry extends Pick<MenuItem, 'title' | 'path' | 'icon' | 'order' | 'group'> {
  /** Further addresses under which the entry is the active one. */
  aliases?: string[];
  children?: MenuEntry[];
}

const byOrder = (a: MenuEntry, b: MenuEntry): number => a.order - b.order;

/** The entries that this account may open, with their titles translated. A group without any is left out. */
export function useMenu(): MenuEntry[] {
  const can = useCan();
  const ofEntities = Object.values(catalog.entities).flatMap(
    ({ menu, module, label, icon, routes: [path = '', ...aliases] }): MenuEntry[] =>
      menu && can(`${module}.read`) ? [{ ...menu, title: labelOf(label), path, aliases, icon: iconNamed(icon) }] : [],
  );
  const ofFeatures = features
    .flatMap(({ menu = [] }) => menu)
    .filter((item) => can(item.permission) && (item.when?.() ?? true));
  const entries = [...ofEntities, ...ofFeatures.map((item) => ({ ...item, title: t(item.title) }))].sort(byOrder);
  const groups = Object.entries(catalog.menuGroups).map(([name, { label, icon, order }]) => {
    return {
      title: labelOf(label),
      path: name,
      icon: iconNamed(icon),
      order,
      children: entries.filter(({ group }) => group === name),
    };
  });
  return [...entries.filter(({ group }) => !group), ...groups.filter(({ children }) => children.length > 0)].sort(
    byOrder,
  );
}
