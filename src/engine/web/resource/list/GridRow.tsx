import { memo, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { cellOf, useScreen } from '../screen';
import { RowButtons, RowLink, RowTick, type RowProps } from './row-parts';

/** Kinds that are links or buttons themselves. */
const INTERACTIVE: Field['kind'][] = ['image', 'video', 'file', 'url'];

export const GridRow = memo(function GridRow(props: RowProps): ReactNode {
  const { record, columns, hasButtons, isSelected } = props;
  const { entity } = useScreen();
  const opener =
    columns.find((field) => field.name === entity.title[0]) ?? columns.find(({ kind }) => !INTERACTIVE.includes(kind));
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
