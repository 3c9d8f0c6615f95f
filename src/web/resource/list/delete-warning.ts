import type { Entity } from '../../../contract/catalog';
import { t } from '../../i18n';
import { overridesOf } from '../customize';

export const deleteWarningOf = (entity: Entity): string =>
  t(overridesOf(entity).deleteWarning ?? (entity.trash ? 'RECORD.DELETE_TO_TRASH' : 'RECORD.DELETE_FOR_GOOD'));
