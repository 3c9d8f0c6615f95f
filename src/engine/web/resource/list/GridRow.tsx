import { isValidElement, memo, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { overridesOf } from '../customize';
import { cellOf, useScreen } from '../screen';
import { RowButtons, RowLink, RowTick, type RowProps } from './row-parts';

/** Kinds that are links or buttons themselves. */
const INTERACTIVE: Field['kind'][] = ['image', 'video', 'file', 'url'];

export const GridRow = memo(function GridRow(props: RowProps): ReactNode {
  const { record, columns, hasButtons, isSelected } = props;
  const { entity } = useScreen();
  // A stock field may be a link itself, and a link cannot hold another.
  const mayOpen = columns.filter(
    ({ name }) => !isValidElement(overridesOf(entity).cells?.[name]) || name === entity.title[0],
  );
  const opener =
    mayOpen.find((field) => field.name === entity.title[0]) ?? mayOpen.find(({ kind }) => !INTERACTIVE.includes(kind));
  return (
    <tr className={isSelected ? 'selected' : undefined}>
      {props.actions.maySelect && (
        <td className="row-tick">
          <RowTick {...props} />
        </td>
      )}
      {columns.map((field) => {
        const content = cellOf(entity, { field, record });
        return (
          <td key={field.name} className={`kind-${field.kind}`}>
            {field === opener ? <RowLink {...props}>{content}</RowLink> : content}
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
