import {
  exportList,
  held,
  parseListQuery,
  perApp,
  readerFor,
  SYSTEM,
  updateOne,
  Upload,
  write,
  type App,
  type Columns,
  type Db,
  type Language,
  type NewValues,
  type Stored,
  type Work,
} from 'haven-console/server';
import { actorOfAccount, notify } from '../../../identity/server';

type Report = Stored<'report'>;

export interface ReportRequest {
  parameters?: Columns;
  labels?: Language;
}

export const UNFINISHED: Report['state'][] = ['Initiated', 'InProgress'];

/** Set while the server stops. The report stays unfinished, and is begun again at the next start. */
export const shutdownOf = perApp(() => new AbortController());

const unfinished = (db: Db) => db.selectFrom('report').selectAll().where('state', 'in', UNFINISHED);

const isWanted = async (db: Db, id: number): Promise<boolean> =>
  Boolean(await held(db, unfinished(db).where('id', '=', id)).executeTakeFirst());

/** Leaves alone a report that was cancelled meanwhile, or deleted with its owner. */
const advance = (
  app: App,
  id: number,
  values: NewValues<'report'>,
  then?: (work: Work) => Promise<void>,
): Promise<void> =>
  write({ app, actor: SYSTEM }, async (work) => {
    if (!(await isWanted(work.db, id))) return;
    await updateOne(work, 'report', id, values);
    await then?.(work);
  });

async function* whileWanted(app: App, id: number, chunks: AsyncIterable<string | Buffer>): AsyncIterable<Buffer> {
  for await (const chunk of chunks) {
    shutdownOf(app).signal.throwIfAborted();
    if (!(await isWanted(app.store.db, id))) return;
    yield Buffer.from(chunk);
  }
}

/** With the rights that its owner has now. */
async function generate(app: App, { id, userId, format, request }: Report): Promise<void> {
  await advance(app, id, { state: 'InProgress' });
  const owner = await app.store.db.selectFrom('user').selectAll().where('id', '=', userId).executeTakeFirstOrThrow();
  const reader = readerFor(app, await actorOfAccount({ app, db: app.store.db }, owner));
  const [entity, { parameters = {}, labels }] = [app.entity('mlScan'), JSON.parse(request ?? '{}') as ReportRequest];
  let rowCount = 0;
  const options = { format, labels, onProgress: (rows: number) => void (rowCount = rows) };
  const { name, type, chunks } = await exportList(reader, entity, parseListQuery(entity, parameters), options);
  const file = new Upload(app, name);
  try {
    await file.receive(whileWanted(app, id, chunks));
    await Object.assign(file, { type }).store();
    await advance(app, id, { state: 'Completed', rowCount, file }, (work) =>
      notify(work, userId, { kind: 'report', link: `/reports/${id}` }),
    );
  } finally {
    await file.release();
  }
}

/** The oldest first. Only one server runs the job at a time, so one that is in progress was cut short. */
export async function generateReports(app: App): Promise<void> {
  const { signal } = shutdownOf(app);
  while (!signal.aborted) {
    const report = await unfinished(app.store.db).orderBy('id').limit(1).executeTakeFirst();
    if (!report) return;
    await generate(app, report).catch(async (err: unknown) => {
      if (signal.aborted) return;
      app.log.error({ err, reportId: report.id }, 'report failed');
      await advance(app, report.id, { state: 'Failed' });
    });
  }
}
