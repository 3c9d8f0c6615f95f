import type { Entity } from '../../contract/catalog';

export type View = 'list' | 'create' | 'edit' | 'show';

/** Where each view stands below a list's address. */
export const VIEW_PATHS: Record<View, string> = { list: '', create: 'create', edit: 'edit/:id', show: ':id' };

/** What may follow a list's address while the list stays in place. */
export const DIALOG = /^(?:(?<create>create)|(?:(?<edit>edit)\/|(?<copy>copy)\/)?(?<id>\d{1,15}))?\/?$/i;

/** Whether `path` is that of the list at `base`, or of one of its dialogs. */
export const isOverList = (base: string, path: string): boolean =>
  path.startsWith(base) && DIALOG.test(path.slice(base.length).replace(/^\//, ''));

/** An entity without a screen has no address. Without its id, a record's view gives way to the list. */
export function pathOf({ routes: [base] }: Entity, view: View, id?: string | number): string | undefined {
  const below = VIEW_PATHS[view];
  if (!base || !below || (below.includes(':id') && id == null)) return base;
  return `${base}/${below.replace(':id', encodeURIComponent(id ?? ''))}`;
}
