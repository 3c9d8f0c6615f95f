import { isValidElement, memo, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { overridesOf } from '../customize';
import { cellOf, useScreen } from '../screen';
import { useSheet } from './cells/sheet';
import { RowButtons, RowLink, RowTick, type RowProps } from './row-parts';

/** Kinds that are links or buttons themselves. */
const INTERACTIVE: Field['kind'][] = ['image', 'video', 'audio', 'file', 'files', 'url'];

export const GridRow = memo(function GridRow(props: RowProps): ReactNode {
  const { record, columns, hasButtons, isSelected, edited } = props;
  const { entity } = useScreen();
  const EditedCell = useSheet().editing.get()?.Cell;
  // A stock field may be a link itself, and a link cannot hold another.
  const mayOpen = columns.filter(
    ({ name }) => !isValidElement(overridesOf(entity).cells?.[name]) || name === entity.title[0],
  );
  const opener =
    mayOpen.find(({ name, translation }) => (translation?.of ?? name) === entity.title[0]) ??
    mayOpen.find(({ kind }) => !INTERACTIVE.includes(kind));
  return (
    <tr data-id={record.id} className={isSelected ? 'selected' : undefined}>
      {props.actions.maySelect && (
        <td className="row-tick">
          <RowTick {...props} />
        </td>
      )}
      {columns.map((field) => {
        const content = cellOf(entity, { field, record });
        const stored = field === opener ? <RowLink {...props}>{content}</RowLink> : content;
        const isEdited = EditedCell && edited !== '' && edited.split(' ').includes(field.name);
        return (
          <td key={field.name} data-field={field.name} className={`kind-${field.kind}`}>
            {isEdited ? <EditedCell {...{ record, field }}>{stored}</EditedCell> : stored}
          </td>
        );
      })}
      {hasButtons && (
        <td className="row-actions">
          <RowButtons {...props} />
        </td>
      )}
    </tr>
  );
});
