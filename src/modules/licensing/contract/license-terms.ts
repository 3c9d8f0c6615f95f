/** A license's attributes are its template's, called inherited, with those that a person set on top. */
export type Attributes = Record<string, unknown>;

const partOf = (attributes: Attributes, isKept: (name: string) => boolean): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => isKept(name)));

export const sharedWith = (attributes: Attributes, ...others: Attributes[]): Attributes =>
  partOf(attributes, (name) => others.some((other) => other[name] === attributes[name]));

/** The terms under another template: what was inherited goes, and what a person set stays and wins. */
export function underTemplate(
  template: Attributes,
  attributes: Attributes,
  inherited: Attributes,
): { attributes: Attributes; inherited: Attributes } {
  const own = partOf(attributes, (name) => inherited[name] !== attributes[name]);
  return { attributes: { ...template, ...own }, inherited: partOf(template, (name) => !Object.hasOwn(own, name)) };
}
