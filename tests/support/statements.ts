import { DefaultQueryExecutor } from 'kysely';
import { vi } from 'vitest';

/** The statements that servers in this process ran during `run`, each with how many rows it returned. */
export async function statementsDuring(run) {
  const spy = vi.spyOn(DefaultQueryExecutor.prototype, 'executeQuery');
  try {
    await run();
    const results = await Promise.all(spy.mock.results.map(({ value }) => value));
    return spy.mock.calls.map(([query], index) => ({ ...query, rows: results[index].rows.length }));
  } finally {
    spy.mockRestore();
  }
}

/** How many statements name one of these tables, and how many rows they returned. */
export function workOn(tables, statements) {
  const found = statements.filter(({ sql }) => tables.some((table) => sql.includes(`"${table}"`)));
  return { statements: found.length, rows: found.reduce((sum, { rows }) => sum + rows, 0) };
}
