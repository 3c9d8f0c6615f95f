import type { Schemas } from '../../../contract/generated';
import type { Reader } from '../../core/work';
import { cascadeOf } from '../../resource/cascade';
import { entitiesUnder } from '../../tasks/hidden';
import { dueIds, startOf, type Kind } from './kinds';

type Preview = Schemas['RetentionPreview'];

/** Beyond this, what goes along is named but not counted. */
const MAX_FOLLOWED = 20_000;

async function goingAlong(reader: Reader, kind: Kind, days: number, count: number): Promise<Preview['along']> {
  const { entity } = kind;
  if (!entity || count === 0) return [];
  if (count > MAX_FOLLOWED) {
    const names = entitiesUnder(reader.app, [{ entity: entity.name, ids: [] }]);
    return names.filter((name) => name !== entity.name).map((name) => ({ entity: name, count: null }));
  }
  const ids = await dueIds(reader, kind, days, 0, MAX_FOLLOWED);
  return [...(await cascadeOf(reader, entity, ids)).going]
    .map(([other, { size }]) => ({ entity: other.name, count: other === entity ? size - ids.length : size }))
    .filter((some) => some.count > 0);
}

export async function previewOf(reader: Reader, kind: Kind, days: number): Promise<Preview> {
  const before = startOf(days);
  const counting = (await kind.olderThan(reader, before)).select(({ fn }) => fn.countAll<number>().as('count'));
  const count = (await reader.app.store.slowly(counting.compile()))[0]?.count ?? 0;
  return { before, count, toTrash: kind.entity?.trash ?? false, along: await goingAlong(reader, kind, days, count) };
}
