/** The baseline: a Fastify route that runs prepared SQL and sends the rows. `PUT /:name` teaches it a list of statements. */
import Database from 'better-sqlite3';
import Fastify from 'fastify';
import pg from 'pg';

const { DATABASE_URL, DATA_DIR } = process.env;

function connect(): (text: string, name: string) => () => unknown {
  if (DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: DATABASE_URL, options: '-c jit=off' });
    return (text, name) => async () => (await pool.query({ text, name })).rows;
  }
  const database = new Database(`${DATA_DIR}/haven.sqlite`, { readonly: true });
  return (text) => {
    const statement = database.prepare(text);
    return () => statement.all();
  };
}

const prepare = connect();
const known = new Map<string, (() => unknown)[]>();

const server = Fastify();
server.put<{ Params: { name: string }; Body: string[] }>('/:name', async ({ params, body }) => {
  known.set(
    params.name,
    body.map((text, index) => prepare(text, `${params.name}.${index}`)),
  );
  return {};
});
server.get<{ Params: { name: string } }>('/:name', async ({ params }) => {
  const results = [];
  for (const run of known.get(params.name) ?? []) results.push(await run());
  return results;
});
console.log(`running at ${await server.listen({ host: '127.0.0.1', port: 0 })}`);
