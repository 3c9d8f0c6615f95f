import type { Schemas } from '../../../contract/generated';
import { usesOf } from '../../../contract/usage';
import { notFound } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { countMatching } from '../../resource/export/pages';
import { existingIds, readable } from '../../resource/read';
import { askedEntity } from '../transfer/asked-entity';

export const usage = withOperations('usage', {
  handlers: {
    /** Each count is that of the filtered list to which the console links. */
    async recordUsage(call) {
      const { id } = call.params;
      const target = askedEntity(call, call.params.entity);
      if ((await existingIds(readable(call, target), [id])).size === 0) throw notFound();
      const found: Schemas['Usage'][] = [];
      for (const { entity, field } of usesOf(call.app.catalog, target, call.actor)) {
        const filters = [{ field, operator: 'in' as const, values: [id] }];
        const count = await countMatching(call, entity, { filters, sort: entity.sort });
        if (count > 0) found.push({ entity: entity.name, field: field.name, count });
      }
      return found;
    },
  },
});
