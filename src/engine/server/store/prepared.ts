import type { Compilable, CompiledQuery } from 'kysely';
import { memo } from '../core/memo';
import { dialectOf, type Db } from './database';
import { keepPlan } from './kept-plans';

/** A list among the values makes another query for each of its lengths. */
const MAX_FORMS = 100;

const STAND_IN = '\0';

interface Built<Row> {
  query: CompiledQuery<Row>;
  /** For each parameter, its place among the flattened values, or -1 for a constant. */
  places: number[];
}

/**
 * A query that most requests make: building it costs several times what running it does, so it is built once.
 * `build` gets stand-ins for the values, and may only pass them on to the query. See `keepPlan` for which queries suit.
 */
export function prepared<Values extends unknown[], Row>(
  build: (db: Db, ...values: Values) => Compilable<Row>,
): (db: Db, ...values: Values) => Promise<Row[]> {
  function built(db: Db, values: Values): Built<Row> {
    let place = 0;
    const standIn = (value: unknown): unknown => (Array.isArray(value) ? value.map(standIn) : STAND_IN + place++);
    const query = build(db, ...(standIn(values) as Values)).compile();
    const placeOf = (given: unknown): number =>
      typeof given === 'string' && given.startsWith(STAND_IN) ? Number(given.slice(1)) : -1;
    return { query, places: query.parameters.map(placeOf) };
  }
  const known = memo<Built<Row>>(MAX_FORMS);
  return async (db, ...values) => {
    const form = dialectOf(db) + values.map((value) => (Array.isArray(value) ? value.length : '')).join();
    const { query, places } = known(form, () => built(db, values));
    const flat = ([] as unknown[]).concat(...values);
    const parameters = places.map((place, index) => (place < 0 ? query.parameters[index] : flat[place]));
    return (await db.executeQuery<Row>(keepPlan({ ...query, parameters }))).rows;
  };
}
