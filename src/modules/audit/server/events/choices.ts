import { inOrder, keyColumn, searchFor, type Handler, type Reader } from 'haven-console/server';
import { sql } from 'kysely';

const MAX_CHOICES = 100;
const HOPS_A_QUERY = 1000;

interface Choice {
  key: string;
  value: string;
}

/** Hops along the field's index from one value to the next, so the cost follows the values and not the events. */
function valuesAfter({ app, db }: Reader, field: string, start: string, limit: number): Promise<Choice[]> {
  const key = sql.id(keyColumn(field));
  const next = (after: unknown): unknown =>
    sql`(select ${key} from "systemEvent" where ${key} > ${after} order by ${inOrder(key, 'ASC')} limit 1)`;
  const choices = sql<Choice>`
    with recursive "hop" ("key") as (
      select ${next(start)} union all select ${next(sql`"hop"."key"`)} from "hop" where "hop"."key" is not null
    )
    select "hop"."key", (select ${sql.id(field)} from "systemEvent" where ${key} = "hop"."key" limit 1) as "value"
    from "hop" where "hop"."key" is not null limit ${limit}`;
  return app.store.slowly(choices.compile(db));
}

export const eventChoices: Handler<'eventChoices'> = async (call) => {
  const { field, q = '' } = call.query;
  const matches = searchFor(q);
  const limit = q ? HOPS_A_QUERY : MAX_CHOICES;
  const found: string[] = [];
  for (let after: string | undefined = ''; after !== undefined && found.length < MAX_CHOICES;) {
    const page = await valuesAfter(call, field, after, limit);
    found.push(...page.map(({ value }) => value).filter((value) => matches(value)));
    after = page[limit - 1]?.key;
  }
  return found.slice(0, MAX_CHOICES);
};
