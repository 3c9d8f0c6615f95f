import { isWritable, type Entity, type Field, type Option } from '../../contract/catalog';
import { allows, type Rights } from '../../contract/permissions';
import { nextOptions } from '../../contract/transitions';
import { recordCall } from '../data/records';
import { labelOf, t } from '../i18n';
import { confirm } from '../ui/confirm';
import { toast } from '../ui/toast';
import { overridesOf, type RowAction } from './customize';
import type { Shown } from './kinds/kind';
import { nameOf } from './record-name';

const changeLabel = (field: Field, option: Option): string =>
  t('WORKFLOW.CHANGE', { field: labelOf(field.label), value: labelOf(option.label) });

/** Asks before each of these changes that the workflow does not let be taken back. */
export async function confirmOneWay(entity: Entity, record: Shown, values: Record<string, unknown>): Promise<boolean> {
  for (const field of entity.fields.filter(({ transitions }) => transitions)) {
    const present = record[field.name];
    const option = nextOptions(field, present).find(({ value }) => value === values[field.name]);
    if (!option || nextOptions(field, option.value).some(({ value }) => value === present)) continue;
    const title = `${changeLabel(field, option)}?`;
    if (!(await confirm({ title, name: nameOf(entity, record), body: t('WORKFLOW.NO_WAY_BACK') }))) return false;
  }
  return true;
}

function changeTo(entity: Entity, field: Field, option: Option): RowAction {
  const { beforeSave, afterSave, isEditable } = overridesOf(entity);
  return {
    label: changeLabel(field, option),
    when: (record) => nextOptions(field, record[field.name]).includes(option) && (isEditable?.(record) ?? true),
    async run(record) {
      const name = nameOf(entity, record);
      const change = { [field.name]: option.value };
      if (!(await confirmOneWay(entity, record, change))) return;
      const values = (await beforeSave?.(change, record)) ?? change;
      if (!values) return;
      const saved = await recordCall(entity, 'update', record.id, { ...values, updatedAt: record.updatedAt });
      afterSave?.(saved as Shown, record);
      toast('success', t('RECORD.UPDATED', { name }));
    },
  };
}

/** A row action for each change that an enum's `x-transitions` allow. */
export const transitionActions = (entity: Entity, held: Rights): RowAction[] =>
  entity.fields
    .filter((field) => field.transitions && isWritable(field) && !field.immutable)
    .filter(({ writePermission }) => !writePermission || allows(held, writePermission))
    .flatMap((field) => (field.options ?? []).map((option) => changeTo(entity, field, option)));
