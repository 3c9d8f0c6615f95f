import { conflict, reachedRow, updateOne, withOperations, write } from 'haven-console/server';
import { listedConcern } from '../../identity/server';
import { TEST_EVENT } from '../contract/events';
import { dispatcherOf } from './dispatcher';
import { addDeliveries, DELIVERY_JOB, noteHealth, noteProgress, sweepDeliveries } from './log';
import { isOwnerCutOff, OWNER_MAY_NOT_READ } from './owner';
import { newMessage, payloadErasure } from './payload';
import { post } from './post';
import { queueChanges, queueDeletes } from './queue';
import { rules } from './rules';
import { newSealedSecret, secretOf } from './secrets';
import { settings } from './settings';

const webhooks = withOperations('webhooks', {
  handlers: {
    async testWebhook(call) {
      const webhook = await reachedRow(call, 'webhook', call.params.id);
      const [{ id }, attemptedAt] = [webhook, new Date().toISOString()];
      const message = newMessage(TEST_EVENT, attemptedAt, { id });
      const lastError = await post(call.app, webhook, message);
      const error = lastError ?? ((await isOwnerCutOff(call, webhook)) ? OWNER_MAY_NOT_READ : null);
      await write(call, async (work) => {
        await reachedRow(work, 'webhook', id);
        const delivery = { ...message, webhookId: id, event: TEST_EVENT, recordId: id, people: null };
        const status = lastError ? 'failed' : 'delivered';
        await addDeliveries(work, [delivery], { status, attempts: 1, attemptedAt, dueAt: null, lastError });
        await noteHealth(work, id, error);
        if (!lastError) dispatcherOf(call.app).endRest(id);
      });
      return { isDelivered: !lastError, error: error ?? undefined };
    },

    replaceWebhookSecret: (call) =>
      write(call, async (work) => {
        const { id } = await reachedRow(work, 'webhook', call.params.id);
        const webhook = await updateOne(work, 'webhook', id, { sealedSecret: newSealedSecret(work.app) });
        return { secret: secretOf(work.app, webhook) };
      }),

    resendDelivery: (call) =>
      write(call, async (work) => {
        const { webhookId, event, recordId, messageId, body, people } = await reachedRow(
          work,
          'webhookDelivery',
          call.params.id,
        );
        if (!(await reachedRow(work, 'webhook', webhookId)).active) throw conflict('WEBHOOK_IS_OFF');
        const waiting = await work.db
          .selectFrom('webhookDelivery')
          .select('id')
          .where('webhookId', '=', webhookId)
          .where('status', '=', 'pending')
          .where('messageId', '=', messageId)
          .executeTakeFirst();
        if (waiting) await noteProgress(work, waiting.id, { dueAt: new Date().toISOString() });
        else await addDeliveries(work, [{ webhookId, event, recordId, messageId, body, people }]);
        dispatcherOf(work.app).endRest(webhookId);
      }),
  },
  rules,
  rulesFrom: queueDeletes,
  tasks: [payloadErasure],
  storeEvents: queueChanges,
  attention: [
    listedConcern({
      kind: 'failingWebhooks',
      text: 'Webhooks that are failing: %{subject}',
      entity: 'webhook',
      filter: () => ({ isFailing: true }),
    }),
  ],
  jobs: [
    { name: DELIVERY_JOB, everySeconds: 2, run: (app) => dispatcherOf(app).run() },
    { name: 'old-deliveries', everySeconds: 600, run: sweepDeliveries },
  ],
  http: (server, app) => void server.addHook('onClose', async () => dispatcherOf(app).stop()),
});

export default { webhooks, settings };
