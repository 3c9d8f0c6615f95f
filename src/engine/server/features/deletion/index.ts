import { withOperations } from '../../core/feature';
import { effectsOfDeleting } from '../../resource/delete-effects';
import { longDelete } from '../../resource/long-delete';
import { longRestore } from '../../resource/long-restore';
import { orphanPurge } from '../../resource/orphans';
import { askedEntity } from '../transfer/asked-entity';

export const deletion = withOperations('deletion', {
  handlers: {
    deletionEffects: async (call) =>
      effectsOfDeleting(call, askedEntity(call, call.params.entity), call.query.ids.split(',').map(Number)),
  },
  tasks: [longDelete, longRestore, orphanPurge],
});
