/** An issue's `param` is a field's name, and within a group or a list the path from there: `questions.2.text`. */
import { findField, type Entity, type Field } from './catalog';
import type { Issue } from './kinds/kind';

/** The issue of a part or an item, as that of what holds it. */
export const under = (name: string | number, issue: Issue): Issue => ({
  ...issue,
  param: issue.param === undefined ? String(name) : `${name}.${issue.param}`,
});

export const fieldNameIn = (param = ''): string => param.split('.')[0] as string;

export const fieldOfParam = (entity: Pick<Entity, 'fields'>, param?: string): Field | undefined =>
  findField(entity, param ?? '') ?? findField(entity, fieldNameIn(param));

/** What a path leads through below `field`. An item has its `number`, counted from 1. */
export function stepsBelow(field: Field, path: string[]): { field: Field; number?: number }[] {
  const [name, ...rest] = path;
  if (name === undefined) return [];
  const next = field.item ?? field.fields?.find((part) => part.name === name);
  return next ? [{ field: next, ...(field.item && { number: Number(name) + 1 }) }, ...stepsBelow(next, rest)] : [];
}
