import { createElement, memo, type ReactNode } from 'react';
import { findField } from '../../../contract/catalog';
import { iconNamed } from '../icons';
import { cellOf, useScreen } from '../screen';
import { RowButtons, RowLink, RowTick, type RowProps } from './row-parts';

export const Tile = memo(function Tile(props: RowProps): ReactNode {
  const { record, isSelected } = props;
  const { entity } = useScreen();
  const [image, video] = ['image', 'video'].map((kind) =>
    entity.fields.find((field) => field.kind === kind && record[field.name]),
  );
  const status = entity.drafts && findField(entity, 'publishStatus');
  return (
    <li data-id={record.id} className={isSelected ? 'tile selected' : 'tile'}>
      <div className="tile-picture">
        {image ? cellOf(entity, { field: image, record }) : createElement(iconNamed(entity.icon))}
      </div>
      <RowLink {...props} />
      {status && record.publishStatus !== 'published' && (
        <div className="tile-status">{cellOf(entity, { field: status, record })}</div>
      )}
      <div className="tile-buttons">
        {props.actions.maySelect && <RowTick {...props} />}
        {video && cellOf(entity, { field: video, record })}
        <RowButtons {...props} />
      </div>
    </li>
  );
});
