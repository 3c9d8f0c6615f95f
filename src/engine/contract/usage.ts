import { isReadable, type Catalog, type Entity, type Field } from './catalog';
import { allows, type Rights } from './permissions';

/** The references to `target` that these rights can list. Having created a row is no use of an account. */
export function usesOf({ entities }: Catalog, target: Entity, rights: Rights): { entity: Entity; field: Field }[] {
  const isShown = (field: Field): boolean =>
    isReadable(field) &&
    !field.virtual &&
    !field.implied &&
    (!field.readPermission || allows(rights, field.readPermission));
  return Object.values(entities)
    .filter(({ calls, module }) => calls.list && allows(rights, `${module}.read`))
    .flatMap((entity) =>
      entity.fields
        .filter((field) => field.reference?.entity === target.name && isShown(field))
        .map((field) => ({ entity, field })),
    );
}
