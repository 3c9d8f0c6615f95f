import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './database';

/**
 * A query that every request makes: building it costs several times what running it does, so it is built once.
 * `build` gets stand-ins for the values, and may only pass them on to the query.
 */
export function prepared<Values extends unknown[], Row>(
  build: (db: Db, ...values: Values) => Compilable<Row>,
): (db: Db, ...values: Values) => Promise<Row[]> {
  const compiled = new WeakMap<Db, CompiledQuery<Row>>();
  const standIns: unknown[] = Array.from({ length: build.length - 1 }, (_, index) => `\0${index}`);
  return async (db, ...values) => {
    const query = compiled.get(db) ?? build(db, ...(standIns as Values)).compile();
    compiled.set(db, query);
    const parameters = query.parameters.map((given) =>
      standIns.includes(given) ? values[standIns.indexOf(given)] : given,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
