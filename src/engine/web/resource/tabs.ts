import type { Entity } from '../../contract/catalog';
import { screenUnder } from '../../contract/nesting';
import { allows, type Rights } from '../../contract/permissions';
import { entityNamed } from '../data/catalog';
import type { Shown } from './kinds/kind';

export interface Tab {
  entity: Entity;
  /** The tab's address for one record of the parent. */
  pathFor(record: Shown): string;
}

const PARAMETER = /:(\w+)/g;

/** The tabs of `parent`'s records that these rights open. */
export function tabsOf(parent: Entity, rights: Rights): Tab[] {
  return parent.tabs.map(entityNamed).flatMap((entity) => {
    const nested = screenUnder(entity, parent.name);
    const needed = [`${entity.module}.read`, nested?.permission ?? []].flat();
    if (!nested || !needed.every((permission) => allows(rights, permission))) return [];
    const pathFor = (record: Shown): string => {
      const values: Record<string, unknown> = { ...record, [nested.field]: record.id };
      const paths = nested.routes.map((route) =>
        route.replace(PARAMETER, (part, name: string) => String(values[name] ?? part)),
      );
      // A route may name the parent's own parent, which a bare id does not tell.
      return paths.find((path) => !path.includes(':')) ?? '/';
    };
    return [{ entity, pathFor }];
  });
}
