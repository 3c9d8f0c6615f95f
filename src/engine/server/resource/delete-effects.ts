import type { Entity } from '../../contract/catalog';
import type { Schemas } from '../../contract/generated';
import { allows } from '../../contract/permissions';
import { demand } from '../access/actor';
import type { Reader } from '../core/work';
import { chunks } from '../store/database';
import { existingIds, reachable } from './read';
import { pointingAt, referrersOf } from './remove';

type Effect = Schemas['DeletionEffect'];

/** What `deleteRows` would do to other rows. Each row counts once, however many references lead to it. */
export async function effectsOfDeleting(reader: Reader, entity: Entity, ids: number[]): Promise<Effect[]> {
  demand(reader.actor, `${entity.module}.delete`);
  const asked = await existingIds(reachable(reader, entity), ids);
  const touched: Record<Effect['effect'], Map<Entity, Set<number>>> = {
    cascade: new Map([[entity, new Set(asked)]]),
    clear: new Map(),
    restrict: new Map(),
  };

  async function follow(target: Entity, targetIds: number[]): Promise<void> {
    for (const { entity: referrer, field } of referrersOf(reader.app, target)) {
      const effect = field.reference?.onDelete as Effect['effect'];
      const known = touched[effect].get(referrer) ?? new Set();
      touched[effect].set(referrer, known);
      for (const chunk of chunks(targetIds)) {
        const rows = await pointingAt(reader.db, referrer, field, chunk).select('id').execute();
        const fresh = rows.map(({ id }) => id as number).filter((id) => !known.has(id));
        for (const id of fresh) known.add(id);
        if (effect === 'cascade' && fresh.length > 0) await follow(referrer, fresh);
      }
    }
  }
  await follow(entity, [...asked]);

  return (['cascade', 'clear', 'restrict'] as const).flatMap((effect) =>
    [...touched[effect]].flatMap(([other, found]): Effect[] => {
      // Even whether a person has health data is health data.
      if (other.sensitive && other !== entity && !allows(reader.actor, `${other.module}.read`))
        return effect === 'cascade' ? [{ entity: other.name, effect, count: null }] : [];
      const leftOut = effect !== 'cascade' ? touched.cascade.get(other) : other === entity ? asked : undefined;
      const count = [...found].filter((id) => !leftOut?.has(id)).length;
      return count > 0 ? [{ entity: other.name, effect, count }] : [];
    }),
  );
}
