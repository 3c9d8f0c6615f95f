import type { Schemas } from './generated';

type Preference = Schemas['ListPreference'];
type Change = Schemas['PreferenceChange'];

export const MAX_VIEWS = 50;

function placed(columns: string[], { name, shown, before }: NonNullable<Change['column']>): string[] {
  const others = columns.filter((other) => other !== name);
  if (!shown) return others;
  const index = others.indexOf(before ?? '');
  return others.toSpliced(index < 0 ? others.length : index, 0, name);
}

/** A change names only what it is about, so that it can be applied to whatever another browser has saved meanwhile. */
export function withChange(preference: Preference, change: Change, defaultColumns: string[]): Preference {
  const { column, resetColumns, tiles, saveView, deleteView } = change;
  const changed = { ...preference };
  if (resetColumns) changed.columns = [];
  if (column) changed.columns = placed(changed.columns?.length ? changed.columns : defaultColumns, column);
  if (tiles !== undefined) changed.tiles = tiles;
  if (saveView || deleteView) {
    const others = (preference.views ?? []).filter(({ name }) => name !== saveView?.name && name !== deleteView);
    changed.views = saveView ? [...others, saveView] : others;
  }
  return changed;
}
