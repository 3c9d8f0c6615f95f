import { invalid, recordEvent, rulesFor, withOperations } from 'haven-console/server';
import { eventActivity } from './activity';
import { chainHead, extendChain } from './chain';
import { checkpointsIn, writeCheckpoint } from './checkpoints';
import { eventChoices } from './choices';
import { verifyAudit } from './command';
import { eraseFromEvents, eraseMissed, trailErasure } from './erasure';
import { eventNames } from './names';
import { refusalsOf } from './refusals';
import { oldEvents } from './retention';
import { inWords, verifyChain } from './verify';

const ON_THE_TRAIL = { category: 'operations', objectType: 'systemEvent' };

export const events = withOperations('events', {
  handlers: {
    eventActivity,
    eventChoices,
    eventNames,

    async verifyEvents(call) {
      const { checkpoints: text } = call.body;
      const checkpoints = checkpointsIn(call.app.keys, text ?? '');
      if (text !== undefined && checkpoints.length === 0) throw invalid({ msg: 'NO_CHECKPOINT', param: 'checkpoints' });
      const result = await verifyChain(call.app, checkpoints);
      await recordEvent(call, { ...ON_THE_TRAIL, action: 'verify', description: inWords(result) });
      return result;
    },

    async eventCheckpoint(call) {
      await recordEvent(call, { ...ON_THE_TRAIL, action: 'export', description: 'Took a checkpoint of the trail' });
      const head = await chainHead(call.db);
      return { eventId: head.id, checkpoint: writeCheckpoint(call.app.keys, head) };
    },
  },
  commitEvents: extendChain,
  rules: [rulesFor('user', { afterDelete: ({ work, row }) => eraseFromEvents(work, row.id, row.email) })],
  tasks: [trailErasure],
  jobs: [{ name: 'missed-erasures', everySeconds: 7 * 24 * 3600, run: eraseMissed }],
  retention: [oldEvents],
  commands: { 'verify-audit': verifyAudit },
  http: (server, app) =>
    void server.addHook('onError', async (request, _reply, error) => refusalsOf(app).note(error, request)),
  stop: (app) => refusalsOf(app).closeWindow(),
});
