import type { EntityName, Records } from '../../contract/generated';
import { entityNamed } from '../data/catalog';
import { t } from '../i18n';
import { confirm } from '../ui/confirm';
import { toast } from '../ui/toast';
import type { RowAction } from './customize';
import { nameOf } from './record-name';

interface Confirmed<R> extends Pick<RowAction<R>, 'label' | 'permission' | 'when'> {
  /** The key of what the question says will happen, or that text for one record. */
  body: string | ((record: R) => string);
  danger?: boolean;
  change(record: R): Promise<unknown>;
}

/** A row action that asks first, and says so once the record is changed. */
export function confirmedAction<E extends EntityName>(
  entity: E,
  { body, danger, change, ...action }: Confirmed<Records[E]>,
): RowAction<Records[E]> {
  return {
    ...action,
    async run(record) {
      const name = nameOf(entityNamed(entity), record);
      const text = typeof body === 'string' ? t(body) : body(record);
      if (!(await confirm({ title: `${t(action.label)}?`, name, body: text, danger }))) return;
      await change(record);
      toast('success', t('RECORD.UPDATED', { name }));
    },
  };
}
