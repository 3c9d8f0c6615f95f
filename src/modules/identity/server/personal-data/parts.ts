import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  untyped,
  type Columns,
  type Field,
  type Label,
  type Language,
  type Reader,
  type Tables,
} from 'haven-console/server';
import { sql, type SelectQueryBuilder } from 'kysely';

/** One section of a person's data: a JSON file, and a heading of the page. */
export interface PersonalPart {
  name: string;
  label: Label;
  fields: Field[];
  /** Nobody but the person gets it. An administrator's request mails them a link instead. */
  isPrivate?: boolean;
  /** Records with the values of `fields`. It is called once for the JSON and once for the page. */
  pages(reader: Reader, personId: number, language: Language): AsyncIterable<Columns[]>;
}

declare module 'haven-console/server' {
  interface Feature {
    /** What it holds about a person outside of entities, which are found by themselves. */
    personalData?: PersonalPart[];
  }
}

const PAGE = 200;

/** The rows of a query in the order of `column`, which is selected as `id`. */
export async function* pagesOf<Db, Name extends keyof Db, Row extends { id: number }>(
  query: SelectQueryBuilder<Db, Name, Row>,
  column = 'id',
): AsyncIterable<Row[]> {
  const id = sql.ref(column);
  for (let after = 0; ; await nextTurn()) {
    const rows = (await query.where(id, '>', after).orderBy(id).limit(PAGE).execute()) as Row[];
    if (rows.length > 0) yield rows;
    const last = rows[PAGE - 1];
    if (!last) return;
    after = last.id;
  }
}

interface TablePart<Table extends keyof Tables> extends Omit<PersonalPart, 'pages'> {
  table: Table;
  /** The column that holds the person's id. */
  owner: keyof Tables[Table] & string;
}

/** The person's rows of a table. No column leaves that is not one of the `fields`. */
export const tablePart = <Table extends keyof Tables>({ table, owner, ...part }: TablePart<Table>): PersonalPart => ({
  ...part,
  pages: ({ db }, personId) =>
    pagesOf(
      untyped(db)
        .selectFrom(table as string)
        .select(['id', ...part.fields.map(({ name }) => name)])
        .where(owner as string, '=', personId)
        .$castTo<{ id: number }>(),
    ),
});

export const partField = (name: string, kind: Field['kind'], en: string, ru: string): Field => ({
  name,
  kind,
  label: { en, ru },
});
