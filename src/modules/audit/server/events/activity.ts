import { inOrder, matching, parseListQuery, type Db, type Handler, type ListQuery } from 'haven-console/server';
import { sql } from 'kysely';
import { chainHead } from './chain';

const HOUR = 3_600_000;
const DEFAULT_DAYS = 30;
const MAX_PERIODS = 62;
const PERIOD_HOURS = [1, 6, 24, 7 * 24, 30 * 24, 365 * 24];

async function firstFrom(db: Db, time: number): Promise<{ id: number; createdAt: string } | undefined> {
  const later = db.selectFrom('systemEvent').where('createdAt', '>=', new Date(time).toISOString());
  return later
    .select(['id', 'createdAt'])
    .orderBy(inOrder(sql.id('createdAt'), 'ASC'))
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
}

/** Such a filter sets the chart's span. One that is only an alternative leaves other events in the list. */
const boundsTime = ({ field, operator, isAlternative }: ListQuery['filters'][number]): boolean =>
  field.name === 'createdAt' && ['>=', '<='].includes(operator) && !isAlternative;

/** The filtered dates, as far as the trail reaches. Without a start it is the last thirty days. */
async function spanOf(db: Db, { filters }: ListQuery): Promise<{ from: number; to: number }> {
  const bound = (wanted: string): number | undefined => {
    const filter = filters.filter(boundsTime).find(({ operator }) => operator === wanted);
    return filter && Date.parse(filter.values[0] as string);
  };
  const to = Math.min(bound('<=') ?? Infinity, Date.now());
  const began = Date.parse((await firstFrom(db, 0))?.createdAt ?? '') || to;
  return { from: Math.max(bound('>=') ?? to - DEFAULT_DAYS * 24 * HOUR, Math.min(began, to - 23 * HOUR)), to };
}

/** Ids rise with time and have no gaps, so a period is a range of ids, and without a filter its count is a difference. */
export const eventActivity: Handler<'eventActivity'> = async (call) => {
  const { app, db } = call;
  const entity = call.app.entity('systemEvent');
  const { utcOffset = 0, ...parameters } = call.query;
  const query = parseListQuery(entity, parameters);
  const { from, to } = await spanOf(db, query);
  const hours = PERIOD_HOURS.find((length) => (to - from) / (length * HOUR) < MAX_PERIODS) ?? 3650 * 24;
  const [unit, ahead] = [Math.min(hours, 24) * HOUR, utcOffset * 60_000];
  const starts: number[] = [];
  for (let start = Math.floor((from + ahead) / unit) * unit - ahead; start <= to && from <= to; start += hours * HOUR)
    starts.push(start);
  if (starts.length === 0) return { hours, periods: [] };

  const end = (await chainHead(db)).id + 1;
  const isBounded = query.filters.filter(boundsTime).some(({ operator }) => operator === '>=');
  const edges: number[] = [];
  for (const time of [...starts, to + 1])
    edges.push(Math.min(end, (await firstFrom(db, isBounded ? Math.max(time, from) : time))?.id ?? end));
  const ranges = starts.map((_, index) => [edges[index], edges[index + 1]] as [number, number]);

  const filters = query.filters.filter((filter) => !boundsTime(filter));
  let counts = ranges.map(([first, next]) => Math.max(0, next - first));
  if (filters.length > 0 || query.search) {
    const cases = ranges.map(([, next], index) => sql`when "id" < ${sql.lit(next)} then ${sql.lit(index)}`);
    const grouped = (await matching(call, entity, { filters, search: query.search }))
      .where('id', '>=', edges[0])
      .where('id', '<', edges.at(-1))
      .select([sql<number>`case ${sql.join(cases, sql` `)} end`.as('period'), sql<number>`count(*)`.as('count')])
      .groupBy('period');
    const found = await app.store.slowly(grouped.compile());
    counts = counts.map((_, index) => found.find(({ period }) => period === index)?.count ?? 0);
  }
  return {
    hours,
    periods: starts.map((start, index) => ({ start: new Date(start).toISOString(), count: counts[index] ?? 0 })),
  };
};
