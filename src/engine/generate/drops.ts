import { DescriptionError } from './source';

/** The names given with `--drop`, or `all` for a draft, which never meets stored data. */
export type Drops = readonly string[] | 'all';

const isNamed = (name: string, drops: Drops): boolean =>
  drops === 'all' || drops.some((drop) => name === drop || name.endsWith(`.${drop}`));

/** A rename onto a name that is still stored cannot be made. The usual advice, to drop `former`, would lose the wrong one. */
export function checkRenameOnto(name: string, former: string, drops: Drops): void {
  if (isNamed(former, drops)) return;
  throw new DescriptionError(
    [
      `${name} is renamed from ${former}, but both are stored, and only one of them can stay.`,
      `To keep what ${former} holds: take the rename back, remove ${name}, generate with "--drop ${name}", and then rename.`,
      `To keep what ${name} holds, and delete what ${former} does: generate with "--drop ${former}".`,
    ].join('\n'),
  );
}

/** Refuses to lose a table or a field (`table.field`) that `drops` does not name. A field's own name will do if it is clear. */
export function checkDrops(lost: string[], drops: Drops): void {
  if (drops === 'all') return;
  const meant = drops.map((name) => {
    const fields = lost.filter((candidate) => candidate.endsWith(`.${name}`));
    return !lost.includes(name) && fields.length === 1 ? fields[0] : name;
  });
  const unasked = lost.filter((name) => !meant.includes(name));
  if (unasked.length === 0) return;
  const unknown = drops.filter((_name, index) => !lost.includes(meant[index] ?? ''));
  throw new DescriptionError(
    [
      `Nothing declares ${unasked.join(', ')} any more, and a migration would delete what is stored there.`,
      ...unknown.map((name) => `"--drop ${name}" does not name one thing that is being removed.`),
      'If it was renamed, say so with x-renamed-from. To delete it:',
      `  npm run generate -- ${lost.map((name) => `--drop ${name}`).join(' ')}`,
    ].join('\n'),
  );
}
