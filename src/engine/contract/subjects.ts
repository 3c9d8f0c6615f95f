/** Whom a row is about: its subject. */
import { entityIn, findField, type Catalog, type Entity, type Field } from './catalog';

/** The field that holds the subject's id. With a `parent`, it holds a row of that entity, whose subject is meant. */
export interface SubjectPath {
  field: string;
  parent?: Entity;
}

/** The references that may lead to the subject, the likeliest first. */
function candidatesOf({ access }: Catalog, entity: Entity): Field[] {
  const named = (name: string | undefined): Field[] => [findField(entity, name ?? '') ?? []].flat();
  if (entity.subject !== undefined) return entity.subject ? named(entity.subject) : [];
  const declared = entity.fields.filter(({ kind, implied, virtual }) => kind === 'reference' && !implied && !virtual);
  const goesWith = declared.filter(({ reference }) => reference?.onDelete === 'cascade');
  const isToAccount = ({ reference }: Field): boolean => reference?.entity === access.accounts;
  return [
    ...named(entity.scope?.owner),
    ...named(entity.scope?.via),
    ...goesWith.filter(isToAccount),
    ...goesWith,
    ...declared.filter(isToAccount),
  ];
}

export function subjectPathOf(catalog: Catalog, entity: Entity, passed: Entity[] = []): SubjectPath | undefined {
  if (entity.name === catalog.access.accounts) return { field: 'id' };
  for (const { name: field, reference } of candidatesOf(catalog, entity)) {
    if (!reference || reference.entity === catalog.access.accounts) return { field };
    const parent = entityIn(catalog, reference.entity);
    if (parent !== entity && !passed.includes(parent) && subjectPathOf(catalog, parent, [...passed, entity]))
      return { field, parent };
  }
  return undefined;
}

/** Whether the events about its rows name their subject, and reading somebody else's row is one of them. */
export const isWatched = (catalog: Catalog, entity: Entity): boolean =>
  entity.name === catalog.access.accounts || (entity.sensitive && subjectPathOf(catalog, entity) !== undefined);
