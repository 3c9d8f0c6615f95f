/** Showing a translated text in the reader's language. */
import type { ReactNode } from 'react';
import { findField, type Entity, type Field } from '../../contract/catalog';
import { DEFAULT_LANGUAGE, translationOf } from '../../contract/translations';
import { language, t } from '../i18n';
import type { CellProps } from './kinds/kind';

/** A text's column holds the reader's language, for reading and for editing, unless that has a column of its own. */
export const columnsInLanguage = (entity: Entity, columns: Field[]): Field[] =>
  columns.map((field) => {
    const translation = translationOf(entity, field.name, language.get());
    return translation && !columns.includes(translation) ? translation : field;
  });

/** A translation is drawn as its field is. Where the reader's own language lacks one, a row shows the default. */
export function translationCell(entity: Entity, props: CellProps, draw: (props: CellProps) => ReactNode): ReactNode {
  const { field: own, record, full } = props;
  const field = findField(entity, own.translation?.of ?? '') as Field;
  const text = record[own.name];
  if (text != null) return draw({ field, record: { ...record, [field.name]: text }, full });
  if (own.translation?.language !== language.get() || record[field.name] == null) return null;
  return (
    <i lang={DEFAULT_LANGUAGE} title={t('TRANSLATION.MISSING')}>
      {draw({ field, record, full })}
    </i>
  );
}
