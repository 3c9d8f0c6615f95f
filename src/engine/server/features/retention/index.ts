import { invalid, notFound } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { write, type Reader } from '../../core/work';
import { periodOf, retainedKinds, type Kind } from './kinds';
import { previewOf } from './preview';
import { PERIOD_GUARD, retentionSweep, startSweeps } from './sweep';

const JOB = 'retention';

function askedKind({ app }: Reader, name: string, days: number | null): Kind {
  const kind = retainedKinds(app).find((candidate) => candidate.name === name);
  if (!kind) throw notFound();
  const min = kind.minDays ?? 1;
  if (days !== null && days < min) throw invalid({ msg: 'PERIOD_TOO_SHORT', param: 'days', args: { min } });
  return kind;
}

const inWords = (days: number | null): string => (days === null ? 'for ever' : `for ${days} days`);

export const retention = withOperations('retention', {
  handlers: {
    async retentionPeriods({ app, db }) {
      const periods = await db.selectFrom('retentionPeriod').selectAll().execute();
      return retainedKinds(app).map(({ name, label, minDays = 1, entity }) => ({
        kind: name,
        label,
        minDays,
        days: periods.find(({ kind }) => kind === name)?.days ?? null,
        isPersonal: entity?.sensitive ?? true,
      }));
    },

    previewRetention: async (call) =>
      previewOf(call, askedKind(call, call.params.kind, call.query.days), call.query.days),

    setRetention: (call) =>
      write(call, async (work) => {
        const { days } = call.body;
        const kind = askedKind(work, call.params.kind, days);
        await work.guard(PERIOD_GUARD, kind.name);
        const was = (await periodOf(work.db, kind)) ?? null;
        if (was === days) return;
        await work.db.deleteFrom('retentionPeriod').where('kind', '=', kind.name).execute();
        if (days !== null) await work.db.insertInto('retentionPeriod').values({ kind: kind.name, days }).execute();
        const description = `Set ${kind.label.en} to be kept ${inWords(days)}, and no longer ${inWords(was)}`;
        work.record({ action: 'update', category: 'operations', description });
        work.afterCommit(() => void work.app.jobs.wake(JOB));
      }),
  },
  tasks: [retentionSweep],
  jobs: [{ name: JOB, everySeconds: 24 * 3600, run: startSweeps }],
});
