import { sql } from 'kysely';
import { sortKey } from '../../../contract/folding';
import { keyColumn } from '../../../contract/storage';
import type { Handler } from '../../core/feature';
import { inOrder } from '../../store/expressions';

const MAX_CHOICES = 100;

/** Hops along the field's index from one value to the next, so the cost follows the values and not the events. */
export const eventChoices: Handler<'eventChoices'> = async ({ app, db, query: { field, q = '' } }) => {
  const key = sql.id(keyColumn(field));
  const next = (after: unknown): unknown =>
    sql`(select ${key} from "systemEvent" where ${key} > ${after} order by ${inOrder(key, 'ASC')} limit 1)`;
  const choices = sql<{ value: string }>`
    with recursive "hop" ("key") as (
      select ${next('')} union all select ${next(sql`"hop"."key"`)} from "hop" where "hop"."key" is not null
    )
    select (select ${sql.id(field)} from "systemEvent" where ${key} = "hop"."key" limit 1) as "value" from "hop"
    where "hop"."key" like ${`%${sortKey(q).replace(/[\\%_]/g, '\\$&')}%`} escape '\\' limit ${MAX_CHOICES}`;
  return (await app.store.slowly(choices.compile(db))).map(({ value }) => value);
};
