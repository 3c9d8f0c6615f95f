import type { Entity } from '../../contract/catalog';

export type View = 'list' | 'create' | 'edit' | 'show';

/** Where each view stands below a list's address. */
export const VIEW_PATHS: Record<View, string> = { list: '', create: 'create', edit: 'edit/:id', show: ':id' };

/** An entity without a screen has no address. Without its id, a record's view gives way to the list. */
export function pathOf({ routes: [base] }: Entity, view: View, id?: string | number): string | undefined {
  const below = VIEW_PATHS[view];
  if (!base || !below || (below.includes(':id') && id == null)) return base;
  return `${base}/${below.replace(':id', encodeURIComponent(id ?? ''))}`;
}
