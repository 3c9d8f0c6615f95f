import { memo, type MouseEvent, type ReactNode } from 'react';
import { titleOf, type Field } from '../../../contract/catalog';
import { t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import type { Shown } from '../kinds/kind';
import { cellOf, recordPath, useScreen } from '../screen';
import type { RowActions } from './use-row-actions';

/** Kinds that are links or buttons themselves. */
const INTERACTIVE: Field['kind'][] = ['image', 'video', 'file', 'url'];

interface GridRowProps {
  record: Shown;
  columns: Field[];
  actions: RowActions;
}

export const GridRow = memo(function GridRow({ record, columns, actions }: GridRowProps): ReactNode {
  const { entity, base, open } = useScreen();
  const name = titleOf(entity, record);
  const opener =
    columns.find((field) => field.name === entity.title[0]) ?? columns.find(({ kind }) => !INTERACTIVE.includes(kind));
  const href = recordPath(entity, base, record, actions.mayUpdate);
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(href);
  };
  const button = (
    action: string,
    glyph: 'edit' | 'remove' | 'more',
    onClick: (event: MouseEvent<HTMLElement>) => void,
  ): ReactNode => (
    <button
      type="button"
      className="icon-button"
      title={action}
      aria-label={t('LIST.ACTION_ON', { action, name })}
      onClick={onClick}
    >
      <Glyph name={glyph} />
    </button>
  );
  return (
    <tr>
      {columns.map((field) => {
        const content = cellOf(entity, { field, record });
        return (
          <td key={field.name} className={`kind-${field.kind}`}>
            {field === opener ? (
              <a className="opens" href={href} onClick={follow}>
                {content || name}
              </a>
            ) : (
              content
            )}
          </td>
        );
      })}
      <td className="row-actions">
        {actions.mayUpdate && button(t('ACTION.EDIT'), 'edit', () => open(`${base}/edit/${record.id}`))}
        {actions.remove && button(t('ACTION.DELETE'), 'remove', () => actions.remove?.(record))}
        {actions.offered(record).length > 0 &&
          button(t('LIST.MORE'), 'more', ({ currentTarget }) => actions.showMenu(record, currentTarget))}
      </td>
    </tr>
  );
});
