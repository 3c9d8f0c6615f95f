import type { Entity } from '../../contract/catalog';
import type { Schemas } from '../../contract/generated';
import { allows } from '../../contract/permissions';
import { demand } from '../access/actor';
import type { Reader } from '../core/work';
import { cascadeOf } from './cascade';
import { existingIds, reachable } from './read';

type Effect = Schemas['DeletionEffect'];

/** What `deleteRows` would do to other rows. Each row counts once, however many references lead to it. */
export async function effectsOfDeleting(reader: Reader, entity: Entity, ids: number[]): Promise<Effect[]> {
  demand(reader.actor, `${entity.module}.delete`);
  const asked = await existingIds(reachable(reader, entity), ids);
  const { going, staying } = await cascadeOf(reader, entity, [...asked]);
  const touched: Record<Effect['effect'], typeof going> = { cascade: going, clear: new Map(), restrict: new Map() };
  for (const reached of staying) {
    const byEntity = touched[reached.field.reference?.onDelete as Effect['effect']];
    const found = byEntity.get(reached.entity) ?? new Set();
    byEntity.set(reached.entity, found);
    for (const id of reached.ids) found.add(id);
  }

  return (['cascade', 'clear', 'restrict'] as const).flatMap((effect) =>
    [...touched[effect]].flatMap(([other, found]): Effect[] => {
      // Even whether a person has health data is health data.
      if (other.sensitive && other !== entity && !allows(reader.actor, `${other.module}.read`))
        return effect === 'cascade' ? [{ entity: other.name, effect, count: null }] : [];
      const count = found.size - (effect === 'cascade' && other === entity ? asked.size : 0);
      return count > 0 ? [{ entity: other.name, effect, count }] : [];
    }),
  );
}
