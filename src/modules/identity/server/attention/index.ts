import { withOperations } from 'haven-console/server';
import { announceConcerns } from './announce';
import { concernsOf } from './concern';
import { failedBackups } from './failed-backups';
import { stuckMessages } from './stuck-messages';

export const attention = withOperations('attention', {
  handlers: {
    async needsAttention(call) {
      const items = [];
      for (const { kind, text, look } of concernsOf(call.app).filter(({ isFor }) => isFor(call))) {
        const { count, link } = await look(call);
        if (count > 0) items.push({ kind, count, link, message: text.replace('%{subject}', String(count)) });
      }
      return items;
    },
  },
  attention: [failedBackups, stuckMessages],
  jobs: [{ name: 'attention', everySeconds: 300, run: announceConcerns }],
});
