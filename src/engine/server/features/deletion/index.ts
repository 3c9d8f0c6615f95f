import { withOperations } from '../../core/feature';
import { effectsOfDeleting } from '../../resource/delete-effects';
import { askedEntity } from '../transfer/asked-entity';

export const deletion = withOperations('deletion', {
  handlers: {
    deletionEffects: async (call) =>
      effectsOfDeleting(call, askedEntity(call, call.params.entity), call.query.ids.split(',').map(Number)),
  },
});
