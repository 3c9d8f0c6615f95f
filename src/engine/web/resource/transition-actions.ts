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

function changeTo(entity: Entity, field: Field, option: Option): RowAction {
  const { beforeSave, afterSave, isEditable } = overridesOf(entity);
  const label = t('WORKFLOW.CHANGE', { field: labelOf(field.label), value: labelOf(option.label) });
  return {
    label,
    when: (record) => nextOptions(field, record[field.name]).includes(option) && (isEditable?.(record) ?? true),
    async run(record) {
      const name = nameOf(entity, record);
      const hasWayBack = nextOptions(field, option.value).some(({ value }) => value === record[field.name]);
      if (!hasWayBack && !(await confirm({ title: `${label}?`, name, body: t('WORKFLOW.NO_WAY_BACK') }))) return;
      const change = { [field.name]: option.value };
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
