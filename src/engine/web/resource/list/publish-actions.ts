import type { DataProvider } from 'react-admin';
import type { Entity } from '../../../contract/catalog';
import { NOW, PUBLISHED_AT } from '../../../contract/publication';
import { t } from '../../i18n';
import { toast } from '../../ui/toast';
import { overridesOf, type RowAction } from '../customize';
import type { Shown } from '../kinds/kind';
import { nameOf } from '../record-name';

/** What each of the two writes, by the end of its messages' keys. */
export const PUBLISHING = { PUBLISH: { [PUBLISHED_AT]: NOW }, UNPUBLISH: { [PUBLISHED_AT]: null } };

export type Publishing = keyof typeof PUBLISHING;

export function publishActions(entity: Entity, dataProvider: DataProvider): RowAction[] {
  const { beforeSave, afterSave, isEditable } = overridesOf(entity);
  const action = (name: Publishing, needless: string): RowAction => ({
    label: `PUBLICATION.${name}`,
    when: (record) => record.publishStatus !== needless && (isEditable?.(record) ?? true),
    async run(record) {
      const values = (await beforeSave?.(PUBLISHING[name], record)) ?? PUBLISHING[name];
      if (!values) return;
      // With `updatedAt`, so that nobody publishes a text that they have not seen.
      const edit = { id: record.id, data: { ...values, updatedAt: record.updatedAt }, previousData: record };
      const { data: saved } = await dataProvider.update<Shown>(entity.name, edit);
      toast('success', t(`PUBLICATION.DONE.${name}`, { name: nameOf(entity, saved) }));
      afterSave?.(saved, record);
    },
  });
  return entity.drafts ? [action('PUBLISH', 'published'), action('UNPUBLISH', 'draft')] : [];
}
