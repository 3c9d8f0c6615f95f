import {
  allows,
  checkExport,
  conflict,
  daysFromNow,
  deleteMany,
  fileIn,
  findField,
  findRow,
  held,
  insertOne,
  parseListQuery,
  present,
  rulesFor,
  sendFile,
  SYSTEM,
  updateOne,
  withOperations,
  write,
  type App,
  type Reader,
  type Records,
} from 'haven-console/server';
import { sql, type SqlBool } from 'kysely';
import { generateReports, shutdownOf, UNFINISHED, type ReportRequest } from './generate';

const KEPT_DAYS = 7;
const MAX_UNFINISHED = 5;

const stateLabel = ({ app }: Reader, state: unknown): string | undefined =>
  findField(app.entity('report'), 'state')?.options?.find(({ value }) => value === state)?.label.en;

const rules = rulesFor('report', {
  describe: ({ work, row }) => ({ name: `#${row.id} of User #${row.userId}`, detail: stateLabel(work, row.state) }),

  /** A report is an export: losing that right takes away its file too. It holds all that its owner reaches. */
  restrict({ actor }) {
    if (!allows(actor, 'mlScan.export')) return sql<SqlBool>`false`;
    return actor.scope === 'all' ? undefined : sql<SqlBool>`"report"."userId" = ${actor.userId}`;
  },
});

const sweep = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async (work) => {
    const old = await held(
      work.db,
      work.db.selectFrom('report').select('id').where('updatedAt', '<', daysFromNow(-KEPT_DAYS)),
    ).execute();
    await deleteMany(
      work,
      'report',
      old.map(({ id }) => id),
    );
  });

export const reports = withOperations('reports', {
  handlers: {
    async requestReport(call) {
      const { parameters = {}, format, labels } = call.body;
      const scanEntity = call.app.entity('mlScan');
      await checkExport(call, scanEntity, parseListQuery(scanEntity, parameters), { format });
      const [userId, request] = [call.actor.userId as number, { parameters, labels } satisfies ReportRequest];
      return write(call, async (work) => {
        await work.guard('reports', userId);
        const own = work.db.selectFrom('report').select('id').where('userId', '=', userId);
        if ((await own.where('state', 'in', UNFINISHED).execute()).length >= MAX_UNFINISHED)
          throw conflict({ msg: 'TOO_MANY_REPORTS', args: { max: MAX_UNFINISHED } });
        const row = await insertOne(work, 'report', { userId, format, request: JSON.stringify(request) });
        work.afterCommit(() => void work.app.jobs.wake('reports'));
        return (await present(work, call.app.entity('report'), [row]))[0] as Records['report'];
      });
    },

    cancelReport: (call) =>
      write(call, async (work) => {
        const { id, state } = await findRow(work, call.app.entity('report'), call.params.id);
        if (!UNFINISHED.some((open) => open === state)) throw conflict('REPORT_FINISHED');
        await updateOne(work, 'report', id, { state: 'Cancelled' });
      }),

    async downloadReport(call) {
      const file = fileIn((await findRow(call, call.app.entity('report'), call.query.id)).file);
      if (!file) throw conflict('REPORT_NOT_READY');
      return sendFile(call, file);
    },
  },
  rules: [rules],
  notifications: { report: 'Your report is ready to download' },
  jobs: [
    { name: 'reports', everySeconds: 60, run: generateReports },
    { name: 'old-reports', everySeconds: 3600, run: sweep },
  ],
  http: (server, app) => void server.addHook('onClose', async () => shutdownOf(app).abort()),
});
