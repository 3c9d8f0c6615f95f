/** The server at the large size: against itself at a hundredth of that, and against plain SQL behind a bare route. */
import { entityNamed } from './support/catalog';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Entity } from '../../src/engine/contract/catalog';
import type { Figure } from './figure';
import { installation, type Installation } from './support/installations';
import { filterCases, middleCase, searchCase, sortCases, type ListCase } from './support/list-cases';
import { latencyUnderLoad } from './support/load';
import { median, read, readJson, sideBySide, timed } from './support/measure';
import { manyReaders, teach } from './support/readers';
import { signIn, startHaven, startNode, type Started } from './support/server';

type Row = Record<string, unknown>;
type Query = ListCase['query'];

/**
 * For each list, a word in about a tenth of its rows, the reference whose names also have that word, and how to name a
 * few rows, in one word and in several.
 */
const LISTS: Record<string, { tenth: string; alsoIn?: string; few(row: Row): string; words(row: Row): string }> = {
  systemEvent: {
    tenth: 'beacon',
    few: (row) => String(row.description).split(' ').at(-1) ?? '',
    words: (row) => String(row.description).split(' ').slice(-3).reverse().join(' '),
  },
  mlScan: {
    tenth: 'beacon',
    few: (row) => String(row.fileName),
    words: (row) => [row.companyName, row.fileName].join(' '),
  },
  user: {
    tenth: 'anna',
    alsoIn: 'therapistId',
    few: (row) => String(row.email).split('@')[0] ?? '',
    words: (row) => [row.lastName, row.firstName, row.email].join(' '),
  },
};

async function caller(server: Started, email?: string) {
  const { token, userData } = await signIn(server, email);
  const urlOf = (entity: Entity, query: Query): string =>
    `${server.url}${entity.calls.list?.path}?${new URLSearchParams(query as Record<string, string>)}`;
  async function page(entity: Entity, query: Query): Promise<{ row: Row; count: number }> {
    const { response, data } = await readJson<Record<'response' | 'data', Row | undefined>>(
      urlOf(entity, query),
      token,
    );
    const [rows, count] = response ? [response.rows, response.count] : [data?.[entity.list.key], data?.totalItems];
    return { row: (rows as Row[])[0] ?? {}, count: count as number };
  }
  const middle = async (entity: Entity): ReturnType<typeof page> =>
    page(entity, middleCase(entity, (await page(entity, {})).count).query);
  return {
    token,
    id: userData.id,
    urlOf,
    page,
    middle,
    time: (entity: Entity, query: Query) => timed(() => read(urlOf(entity, query), token)),
  };
}

type Caller = Awaited<ReturnType<typeof caller>>;

async function againstSmall(large: Caller, small: Caller, entity: Entity): Promise<Figure[]> {
  const queriesOf = async (side: Caller): Promise<Record<string, Query>> => {
    const { row, count } = await side.middle(entity);
    return {
      'first page': {},
      'last page': { page: Math.ceil(count / 25) },
      'search that finds nothing': { q: 'zebrafish' },
      'search that finds a few': { q: LISTS[entity.name]?.few(row) ?? '' },
      'search of several words that finds nothing': { q: `${LISTS[entity.name]?.tenth} zebrafish` },
      'search of several words that finds a few': { q: LISTS[entity.name]?.words(row) ?? '' },
      ...(typeof row.sha256 === 'string' && {
        'search by hash': { q: row.sha256 },
        'filter by hash': { sha256: row.sha256 },
      }),
    };
  };
  const [big, little] = [await queriesOf(large), await queriesOf(small)];
  const figures: Figure[] = [];
  for (const [name, query] of Object.entries(big)) {
    const samples = await sideBySide(
      21,
      () => large.time(entity, query),
      () => small.time(entity, little[name] ?? {}),
    );
    figures.push({ name: `${entity.name}: ${name}, against the small size`, unit: 'ms', ...samples, atMost: 3 });
  }
  return figures;
}

async function againstSql(
  admin: Caller,
  bare: Started,
  dialect: Installation['dialect'],
  entity: Entity,
): Promise<(Figure & { url: string })[]> {
  const { row, count } = await admin.middle(entity);
  const cases = [
    ...sortCases(entity),
    ...filterCases(entity, row),
    middleCase(entity, count),
    searchCase(entity, dialect, LISTS[entity.name]?.tenth ?? '', LISTS[entity.name]?.alsoIn),
  ];
  const figures = [];
  for (const { name, query, statements } of cases) {
    const plain = await teach(bare, statements);
    const [[rows, counted], found] = [await readJson<Row[][]>(plain), await admin.page(entity, query)];
    if (Number(rows?.[0]?.id) !== found.row.id || Number(counted?.[0]?.count) !== found.count)
      throw new Error(`${entity.name}, ${name}: the plain SQL disagrees.`);
    const samples = await sideBySide(
      11,
      () => admin.time(entity, query),
      () => timed(() => read(plain)),
    );
    figures.push({
      name: `${entity.name}: ${name}, against plain SQL`,
      unit: 'ms',
      ...samples,
      atMost: 1.2,
      url: admin.urlOf(entity, query),
    });
  }
  return figures;
}

async function atRest(large: Installation, small: Installation): Promise<Figure[]> {
  const start =
    ({ settings }: Installation) =>
    async (): Promise<number[]> => {
      const server = await startHaven(settings);
      await sleep(1500);
      return Promise.resolve([server.readyAfterMs, server.residentMegabytes()]).finally(server.stop);
    };
  const { ours, baseline } = await sideBySide(5, start(large), start(small));
  const part = (index: number): Pick<Figure, 'ours' | 'baseline'> => ({
    ours: ours.map((sample) => sample[index] ?? NaN),
    baseline: baseline.map((sample) => sample[index] ?? NaN),
  });
  return [
    { name: 'time to ready, against the small size', unit: 'ms', ...part(0), atMost: 1.5 },
    { name: 'memory at rest, against the small size', unit: 'MB', ...part(1), atMost: 1.5 },
    { name: 'memory at rest', unit: 'MB', ours: part(1).ours, atMost: 200 },
  ];
}

async function measure(large: Installation, small: Installation): Promise<Figure[]> {
  const figures = await atRest(large, small);
  const [big, little] = [await startHaven(large.settings), await startHaven(small.settings)];
  const bare = await startNode(['--import', 'tsx', 'scripts/bench/support/bare-server.ts'], large.settings);
  try {
    const [admin, smallAdmin, entities] = [
      await caller(big),
      await caller(little),
      Object.keys(LISTS).map(entityNamed),
    ];
    const heavy = [];
    for (const entity of entities) figures.push(...(await againstSmall(admin, smallAdmin, entity)));
    figures.push(...(await manyReaders(big, bare)));
    for (const entity of entities) heavy.push(...(await againstSql(admin, bare, large.dialect, entity)));
    const slowest = heavy.reduce((a, b) => (median(b.ours) > median(a.ours) ? b : a));
    const tails = await latencyUnderLoad(`${big.url}/api/v1/event-viewer/100`, slowest.url, admin.token);
    return [
      ...figures,
      ...heavy,
      { name: 'one record beside the slowest list, 99th percentile, against idle', unit: 'ms', ...tails, atMost: 5 },
    ];
  } finally {
    await Promise.all([big, little, bare].map(({ stop }) => stop()));
  }
}

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const dialect of (['sqlite', 'postgres'] as const).filter(
    (name) => (process.env.BENCH_DATABASE ?? name) === name,
  )) {
    const [large, small] = [await installation(dialect, 'large'), await installation(dialect, 'small')];
    const measured = await measure(large, small).finally(() => [large, small].forEach(({ close }) => close()));
    figures.push(...measured.map((figure) => ({ ...figure, name: `${dialect}, ${figure.name}` })));
  }
  return figures;
}
