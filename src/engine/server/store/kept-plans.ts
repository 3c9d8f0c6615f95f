/** Statements that PostgreSQL plans once for each connection. Planning a short query takes longer than running it. */
import type { CompiledQuery } from 'kysely';

const MAX_MARKED = 2000;
const MAX_PER_CONNECTION = 200;

const marked = new Set<string>();

/**
 * For a query whose best plan does not depend on its values, as a filter's does. It must name its columns: with `*`,
 * another server's migration would break the kept plan.
 */
export function keepPlan<Row>(query: CompiledQuery<Row>): CompiledQuery<Row> {
  if (marked.size >= MAX_MARKED) marked.clear();
  marked.add(query.sql);
  return query;
}

/** The names under which one connection keeps its plans. */
export class PlanNames {
  readonly #names = new Map<string, string>();

  of(text: string): string | undefined {
    if (!marked.has(text)) return undefined;
    if (!this.#names.has(text) && this.#names.size < MAX_PER_CONNECTION)
      this.#names.set(text, `kept${this.#names.size}`);
    return this.#names.get(text);
  }
}
