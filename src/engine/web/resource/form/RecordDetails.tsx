import { Fragment, type ReactNode } from 'react';
import { findField, isReadable, type Entity, type Field } from '../../../contract/catalog';
import { isEmpty } from '../../../contract/kinds/kind';
import { labelOf } from '../../i18n';
import type { Shown } from '../kinds/kind';
import { cellOf } from '../screen';
import { inSections } from './sections';

export function RecordDetails({ entity, record }: { entity: Entity; record: Shown }): ReactNode {
  const fields = entity.details?.flatMap((name) => findField(entity, name) ?? []) ?? entity.fields;
  const filled = fields.filter((field) => isReadable(field) && !field.opaque && !isEmpty(record[field.name]));
  const listOf = (some: Field[]): ReactNode => (
    <dl className="details">
      {some.map((field) => (
        <Fragment key={field.name}>
          <dt>{labelOf(field.label)}</dt>
          <dd>{cellOf(entity, { field, record, full: true })}</dd>
        </Fragment>
      ))}
    </dl>
  );
  const declared = filled.filter(({ implied }) => !implied);
  const implied = filled.filter((field) => field.implied);
  if (!entity.sections) return listOf([...declared, ...implied]);
  return [...inSections(entity, declared), { fields: implied }].map(({ label, fields: some }, index) => (
    <div key={index} className={index > 0 ? 'form-section spaced' : undefined}>
      {label && <h3>{labelOf(label)}</h3>}
      {listOf(some)}
    </div>
  ));
}
