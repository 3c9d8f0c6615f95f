/** The baseline for writes: a Fastify route that durably commits a row and an event, in two plain tables. */
import Database from 'better-sqlite3';
import Fastify from 'fastify';
import pg from 'pg';

const { DATABASE_URL, DATA_DIR } = process.env;

type Save = (body: string) => number | Promise<number>;

function onSqlite(): Save {
  const database = new Database(`${DATA_DIR}/bare.sqlite`);
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.exec(`create table bare_row (id integer primary key, body text, at text);
    create table bare_event (id integer primary key, row_id integer, description text, at text)`);
  const addRow = database.prepare('insert into bare_row (body, at) values (?, ?)');
  const addEvent = database.prepare('insert into bare_event (row_id, description, at) values (?, ?, ?)');
  return database.transaction((body: string) => {
    const at = new Date().toISOString();
    const id = Number(addRow.run(body, at).lastInsertRowid);
    addEvent.run(id, `Created #${id}`, at);
    return id;
  });
}

async function onPostgres(): Promise<Save> {
  const pool = new pg.Pool({ connectionString: DATABASE_URL });
  await pool.query(`create table bare_row (id bigserial primary key, body text, at timestamptz);
    create table bare_event (id bigserial primary key, row_id bigint, description text, at timestamptz)`);
  const addRow = { name: 'row', text: 'insert into bare_row (body, at) values ($1, now()) returning id' };
  const addEvent = { name: 'event', text: 'insert into bare_event (row_id, description, at) values ($1, $2, now())' };
  return async (body) => {
    const client = await pool.connect();
    try {
      await client.query('begin');
      const id = Number((await client.query<{ id: string }>(addRow, [body])).rows[0]?.id);
      await client.query(addEvent, [id, `Created #${id}`]);
      await client.query('commit');
      return id;
    } finally {
      client.release();
    }
  };
}

const save = DATABASE_URL ? await onPostgres() : onSqlite();
const server = Fastify().post('/', async ({ body }) => ({ id: await save(JSON.stringify(body)) }));
console.log(`running at ${await server.listen({ host: '127.0.0.1', port: 0 })}`);
