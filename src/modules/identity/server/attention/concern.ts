import {
  allows,
  countRows,
  daysFromNow,
  matching,
  parseListQuery,
  type App,
  type Columns,
  type EntityName,
  type Reader,
  type RowQuery,
} from 'haven-console/server';

/** One line of "what needs attention", and the notification that goes with it. */
export interface Concern {
  /** The console shows the message `NOTIFICATION.<kind>`, whose `%{subject}` is the count. */
  kind: string;
  /** What the API says, with the same placeholder. */
  text: string;
  isFor(reader: Pick<Reader, 'app' | 'actor'>): boolean;
  /** How many the reader can see, and the console's path that lists them. */
  look(reader: Reader): Promise<{ count: number; link: string }>;
  /** A key for each case that the reader can see. Each key is announced once. */
  cases(reader: Reader): Promise<string[]>;
}

declare module 'haven-console/server' {
  interface Feature {
    attention?: Concern[];
  }
}

export const concernsOf = ({ features }: App): Concern[] => features.flatMap(({ attention = [] }) => attention);

const WARNING_DAYS = 30;

/** The filter for a date, or a time, that lies within the next 30 days. */
export function expiringSoon(field: string, kind: 'date' | 'dateTime'): Columns {
  const [from, to] = [0, WARNING_DAYS].map((days) => daysFromNow(days).slice(0, kind === 'date' ? 10 : undefined));
  return { [`${field}_gte`]: from, [`${field}_lte`]: to };
}

interface Listed extends Pick<Concern, 'kind' | 'text'> {
  entity: EntityName;
  /** Query parameters of the entity's list. Nothing means that no row is concerned. */
  filter(reader: Reader): Columns | undefined | Promise<Columns | undefined>;
  /** A field whose change makes a row a new case, such as the expiry date that a renewal moves. */
  renewedBy?: string;
}

/** The rows that a filter of an entity's list finds. The count is that list's own, so the two agree in any scope. */
export function listedConcern({ entity: name, filter, renewedBy, ...wording }: Listed): Concern {
  async function find(reader: Reader): Promise<{ rows?: RowQuery; link: string }> {
    const [entity, parameters] = [reader.app.entity(name), await filter(reader)];
    return {
      rows: parameters && (await matching(reader, entity, parseListQuery(entity, parameters))),
      link: `${entity.routes[0]}?filter=${encodeURIComponent(JSON.stringify(parameters ?? {}))}`,
    };
  }
  return {
    ...wording,
    isFor: ({ app, actor }) => allows(actor, `${app.entity(name).module}.read`),
    async look(reader) {
      const { rows, link } = await find(reader);
      return { count: rows ? await countRows(rows) : 0, link };
    },
    async cases(reader) {
      const { rows } = await find(reader);
      const found = (await rows?.select(renewedBy ? ['id', renewedBy] : ['id']).execute()) ?? [];
      return found.map((row) => Object.values(row).join(' '));
    },
  };
}
