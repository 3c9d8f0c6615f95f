import type { Feature } from 'haven-console/server';
import { listedConcern } from '../../identity/server';

export const attention: Feature = {
  attention: [
    listedConcern({
      kind: 'failingCollectors',
      text: 'Syslog collectors that cannot be reached: %{subject}',
      entity: 'syslogSetting',
      async filter({ db }) {
        const failing = db.selectFrom('syslogCursor').select('settingId').where('lastError', 'is not', null);
        const id = (await failing.execute()).map(({ settingId }) => settingId);
        return id.length > 0 ? { id } : undefined;
      },
    }),
  ],
};
