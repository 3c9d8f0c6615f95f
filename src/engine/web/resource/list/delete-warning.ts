import type { Entity } from '../../../contract/catalog';
import type { Schemas } from '../../../contract/generated';
import { hasStatus } from '../../data/api-error';
import { catalog } from '../../data/catalog';
import { api } from '../../data/product';
import { labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { overridesOf } from '../customize';

const MAX_IDS = 1000;

function counted({ entity, count }: Schemas['DeletionEffect']): string {
  const label = catalog.entities[entity]?.label;
  return `${label ? labelOf(label) : entity}${count === null ? '' : ` (${formatNumber(count)})`}`;
}

async function effectsOf(entity: Entity, ids: number[]): Promise<Schemas['DeletionEffect'][]> {
  try {
    return (await api.deletionEffects(entity.name, { ids: ids.join() })).response;
  } catch (error) {
    // Another backend may lack the call.
    if (hasStatus(error, 404)) return [];
    throw error;
  }
}

const sentencesOf = (effects: Schemas['DeletionEffect'][]): string[] =>
  (['restrict', 'cascade', 'clear'] as const).flatMap((kind) => {
    const rows = effects.filter(({ effect }) => effect === kind).map(counted);
    return rows.length > 0 ? t(`DELETION.${kind}`, { rows: rows.join(', ') }) : [];
  });

const whetherFinal = (entity: Entity): string =>
  t(overridesOf(entity).deleteWarning ?? (entity.trash ? 'RECORD.DELETE_TO_TRASH' : 'RECORD.DELETE_FOR_GOOD'));

function warningOf(entity: Entity, ids: number[], effects: Schemas['DeletionEffect'][]): string {
  const sentences = sentencesOf(effects);
  // What else would go is beside the point for a record that cannot.
  if (ids.length === 1 && effects.some(({ effect }) => effect === 'restrict')) return sentences[0] as string;
  return [
    whetherFinal(entity),
    ...sentences,
    ...(ids.length > MAX_IDS && effects.length > 0 ? [t('DELETION.OF_FIRST', { count: formatNumber(MAX_IDS) })] : []),
  ].join('\n\n');
}

/** What the question before a delete says: whether it can be undone, and what goes with the records. */
export async function deletionOf(entity: Entity, ids: number[]): Promise<{ warning: string; isHeldBack: boolean }> {
  const effects = await effectsOf(entity, ids.slice(0, MAX_IDS));
  return { warning: warningOf(entity, ids, effects), isHeldBack: effects.some(({ effect }) => effect === 'restrict') };
}

/** The same for all the records that match a list's parameters. */
export async function deleteAllWarningOf(entity: Entity, parameters: Record<string, unknown>): Promise<string> {
  const { response } = await api.bulkDeletionEffects(entity.name, { parameters });
  return [whetherFinal(entity), ...sentencesOf(response)].join('\n\n');
}
