import { Fragment, type ReactNode } from 'react';
import { findField, isReadable, type Entity } from '../../../contract/catalog';
import { isEmpty } from '../../../contract/kinds/kind';
import { labelOf } from '../../i18n';
import type { Shown } from '../kinds/kind';
import { cellOf } from '../screen';

export function RecordDetails({ entity, record }: { entity: Entity; record: Shown }): ReactNode {
  const fields = entity.details?.flatMap((name) => findField(entity, name) ?? []) ?? entity.fields;
  const filled = fields.filter((field) => isReadable(field) && !isEmpty(record[field.name]));
  return (
    <dl className="details">
      {[...filled.filter(({ implied }) => !implied), ...filled.filter(({ implied }) => implied)].map((field) => (
        <Fragment key={field.name}>
          <dt>{labelOf(field.label)}</dt>
          <dd>{cellOf(entity, { field, record, full: true })}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
