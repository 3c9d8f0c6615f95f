/** Statements that PostgreSQL plans once for each connection. Planning a short query takes longer than running it. */
import type { CompiledQuery, PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';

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

function naming(client: pg.PoolClient): PostgresPoolClient {
  const names = new Map<string, string>();
  // A transaction can fill a table, and a plan for the empty one would then be run on it again and again.
  let isInTransaction = false;
  const query = (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (text === 'begin') isInTransaction = true;
    if (text === 'commit' || text === 'rollback') isInTransaction = false;
    if (isInTransaction || !marked.has(text)) return client.query(text, values);
    if (!names.has(text) && names.size < MAX_PER_CONNECTION) names.set(text, `kept${names.size}`);
    return client.query({ name: names.get(text), text, values });
  };
  return { query, release: () => client.release() } as unknown as PostgresPoolClient;
}

export function keepingPlans(pool: pg.Pool): PostgresPool {
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  return {
    async connect() {
      const client = await pool.connect();
      if (!clients.has(client)) clients.set(client, naming(client));
      return clients.get(client) as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}
