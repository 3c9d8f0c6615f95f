import { demand, findRow, invalid, rulesFor, withOperations, type App, type Stored } from 'haven-console/server';
import { chainHead } from '../events/chain';
import { causeOf, sendToCollector, UntrustedCertificate, type Collector } from './connection';
import { formatMessage } from './format';
import { forwarderOf } from './forwarder';

async function reach({ settings }: App, collector: Collector, messages: string[]): Promise<boolean> {
  return sendToCollector(collector, messages, settings.SYSLOG_CA_FILE).catch((error: unknown) => {
    const msg = error instanceof UntrustedCertificate ? 'SYSLOG_CERTIFICATE_NOT_TRUSTED' : 'SYSLOG_SERVER_NOT_ALIVE';
    throw invalid({ msg, param: 'server', args: { cause: causeOf(error) } });
  });
}

const rules = rulesFor('syslogSetting', {
  /** A collector that is down does not keep its other fields from being edited. */
  async probe({ reader, values, previous }) {
    const next = { ...previous, ...values } as Collector;
    const isMoved = (['server', 'port', 'protocol'] as const).some((name) => next[name] !== previous?.[name]);
    if (isMoved) await reach(reader.app, next, []);
  },
  /** Whoever chooses where events go can read them there. */
  authorize({ work, action }) {
    if (action !== 'delete') demand(work.actor, 'systemEvent.read');
  },
  async afterWrite({ work: { db }, row, previous }) {
    if (previous) return;
    await db
      .insertInto('syslogCursor')
      .values({ settingId: row.id, position: (await chainHead(db)).id })
      .execute();
  },
  async present({ reader: { db }, records }) {
    const cursors = await db.selectFrom('syslogCursor').selectAll().execute();
    const head = await chainHead(db);
    for (const record of records) {
      const { position = 0, lastError, deliveredAt } = cursors.find(({ settingId }) => settingId === record.id) ?? {};
      const backlog = Math.max(0, head.id - position);
      const state = lastError ? 'failing' : backlog > 0 ? 'sending' : 'upToDate';
      Object.assign(record, { state, backlog, lastError, deliveredAt });
    }
  },
});

export const syslog = withOperations('syslog', {
  handlers: {
    async testSyslogSetting(call) {
      const row = await findRow(call, call.app.entity('syslogSetting'), call.params.id);
      const setting = row as unknown as Stored<'syslogSetting'>;
      const message = formatMessage(setting, { kind: 'test', text: 'Test message from Haven Console' });
      return { isConfirmed: await reach(call.app, setting, [message]) };
    },
  },
  rules: [rules],
  // Polling, rather than a wake after each write, keeps all of the cost out of requests.
  jobs: [{ name: 'syslog', everySeconds: 1, run: (app) => forwarderOf(app).run() }],
  http: (server, app) => void server.addHook('onClose', async () => forwarderOf(app).stop()),
});
