/** The fields that the engine works out from others. Each has two forms, which must agree: for a row, and for a filter. */
import { sql, type Expression } from 'kysely';
import type { Entity, Field } from '../../contract/catalog';
import { PUBLISHED_AT, publishStatusOf } from '../../contract/publication';
import { translationFields } from '../../contract/translations';
import type { Columns } from '../store/database';
import { allOf } from '../store/text-index';

interface Computation {
  ofRow(entity: Entity, row: Columns): unknown;
  inSql(entity: Entity): Expression<unknown>;
}

const COMPUTATIONS: Record<string, Computation> = {
  publishStatus: {
    ofRow: (_entity, row) => publishStatusOf(row[PUBLISHED_AT]),
    inSql(entity) {
      const time = sql.id(entity.name, PUBLISHED_AT);
      const now = new Date().toISOString();
      return sql`(case when ${time} is null then 'draft' when ${time} > ${now} then 'scheduled' else 'published' end)`;
    },
  },
  isTranslated: {
    ofRow: (entity, row) =>
      translationFields(entity).every(({ name, translation }) => row[translation.of] == null || row[name] != null),
    inSql: ({ name: table, fields }) =>
      allOf(
        translationFields({ fields }).map(
          ({ name, translation }) =>
            sql`(${sql.id(table, translation.of)} is null or ${sql.id(table, name)} is not null)`,
        ),
      ),
  },
};

export const computedIn = (entity: Entity, field: Field, row: Columns): unknown =>
  COMPUTATIONS[field.name]?.ofRow(entity, row);

/** Nothing for a field that has a column. */
export const computedValue = (entity: Entity, field: Field): Expression<unknown> | undefined =>
  field.computed ? COMPUTATIONS[field.name]?.inSql(entity) : undefined;
