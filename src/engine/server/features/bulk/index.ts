import { MAX_BULK_ROWS } from '../../../contract/bulk';
import type { Entity } from '../../../contract/catalog';
import { demand } from '../../access/actor';
import { conflict, invalid, tooLarge } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { write, type Reader } from '../../core/work';
import { effectsOfDeleting } from '../../resource/delete-effects';
import { acceptInput } from '../../resource/input';
import type { Columns } from '../../store/database';
import { startTask } from '../../tasks';
import { findTask, type TaskRow } from '../../tasks/records';
import { presentTask } from '../tasks';
import { askedEntity } from '../transfer/asked-entity';
import { bulkDelete, bulkUpdate, selectedBy } from './task';

async function selectedIds(reader: Reader, entity: Entity, parameters: Columns): Promise<number[]> {
  const selected = (await selectedBy(reader, entity, parameters)).select('id').orderBy('id');
  const ids = (await reader.app.store.slowly(selected.limit(MAX_BULK_ROWS + 1).compile())).map(
    ({ id }) => id as number,
  );
  if (ids.length > MAX_BULK_ROWS) throw tooLarge({ msg: 'TOO_MANY_IN_BATCH', args: { max: MAX_BULK_ROWS } });
  return ids;
}

export const bulk = withOperations('bulk', {
  handlers: {
    async startBulkAction(call) {
      const { app, actor } = call;
      const { action, parameters, count } = call.body;
      const entity = askedEntity(call, call.params.entity);
      demand(actor, `${entity.module}.${action}`);
      if (!entity.calls[action]) throw invalid({ msg: 'INVALID_VALUE', param: 'action' });
      const values =
        action === 'update' ? await acceptInput(actor, entity, call.body.values ?? {}, { call: action }) : {};
      if (action === 'update' && Object.keys(values).length === 0) throw invalid({ msg: 'REQUIRED', param: 'values' });
      const selectedAt = new Date().toISOString();
      const ids = await selectedIds(call, entity, parameters);
      if (ids.length !== count) throw conflict({ msg: 'SELECTION_CHANGED', args: { count: ids.length } });
      const report = { done: 0, refusedCount: 0, refused: [] };
      const input = { entity: entity.name, ids, parameters, selectedAt, values: call.body.values };
      const start = { input, state: { report }, result: report, total: count, entity: entity.name };
      const id = await write(call, (work) => startTask(work, action === 'update' ? bulkUpdate : bulkDelete, start));
      return presentTask(app, (await findTask(app, id)) as TaskRow);
    },
    async bulkDeletionEffects(call) {
      const entity = askedEntity(call, call.params.entity);
      demand(call.actor, `${entity.module}.delete`);
      return effectsOfDeleting(call, entity, await selectedIds(call, entity, call.body.parameters));
    },
  },
  tasks: [bulkUpdate, bulkDelete],
});
