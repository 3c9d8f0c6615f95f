import { useMemo, type ReactNode } from 'react';
import { RecordContextProvider, useEvent, useListContext } from 'react-admin';
import type { Field } from '../../../contract/catalog';
import { labelOf, t } from '../../i18n';
import { Badge } from '../../ui/Badge';
import { Glyph } from '../../ui/Glyph';
import type { Shown } from '../kinds/kind';
import { useScreen } from '../screen';
import { columnsInLanguage } from '../translated';
import { useSheet } from './cells/sheet';
import { useCells } from './cells/use-cells';
import { GridRow } from './GridRow';
import { useOrder } from './order/use-order';
import { Tile } from './Tile';
import { Tick } from './row-parts';
import { useColumns, usePreference } from './use-preference';
import { useRowActions } from './use-row-actions';
import { useSteadyRows } from './use-steady-rows';
import { useVisibleFirst } from './use-visible-first';
import './grid.css';

function Heading({ field }: { field: Field }): ReactNode {
  const { sort, setSort } = useListContext();
  const label = labelOf(field.label);
  if (!field.sortable)
    return <th scope="col">{field.kind === 'image' ? <span className="visually-hidden">{label}</span> : label}</th>;
  const order = sort.field === field.name ? sort.order : undefined;
  return (
    <th scope="col" aria-sort={order && (order === 'ASC' ? 'ascending' : 'descending')}>
      <button type="button" onClick={() => setSort({ field: field.name, order: order === 'ASC' ? 'DESC' : 'ASC' })}>
        {label}
        {order && <Glyph name={order === 'ASC' ? 'up' : 'down'} size={14} />}
      </button>
    </th>
  );
}

function PageTick({ rows }: { rows: Shown[] }): ReactNode {
  const { selectedIds, onSelect } = useListContext<Shown>();
  const ids = rows.map(({ id }) => id);
  const checked = ids.every((id) => selectedIds.includes(id));
  const others = selectedIds.filter((id) => !ids.includes(id));
  return (
    <Tick
      label={t('GRID.SELECT_PAGE')}
      checked={checked}
      onChange={() => onSelect(checked ? others : [...others, ...ids])}
    />
  );
}

/** Holds the place of rows that are yet to be drawn. */
const Room = ({ px }: { px?: number }): ReactNode => Boolean(px) && <tr aria-hidden style={{ height: px }} />;

/** A plain table, or tiles: no component library below the header row, which keeps a page of a hundred rows quick. */
export function Grid({ records }: { records: Shown[] }): ReactNode {
  const { entity } = useScreen();
  const { isPlaceholderData, selectedIds, onToggleItem } = useListContext<Shown>();
  const { columns: headed } = useColumns();
  const columns = useMemo(() => columnsInLanguage(entity, headed), [entity, headed]);
  const { tiles } = usePreference();
  const { rows: steady, heldFor, pointer } = useSteadyRows(records);
  const { rows: ordered, moveActions, mover } = useOrder(steady);
  const { actions, overlay } = useRowActions(records, moveActions);
  const { rows, editedIn, region } = useCells(ordered, columns);
  const onToggle = useEvent((id: number) => onToggleItem(id));
  const hasButtons =
    actions.mayUpdate || Boolean(actions.remove) || rows.some((row) => actions.offered(row).length > 0);
  const Row = tiles ? Tile : GridRow;
  const sheet = useSheet();
  const firstPart = useVisibleFirst(rows, () => sheet.drawn.region?.querySelector('tbody'));
  const part = tiles ? undefined : firstPart;
  const drawn = rows.slice(part?.from, part?.to).map((record) => (
    <RecordContextProvider key={record.id} value={record}>
      <Row
        {...{ record, columns, actions, hasButtons, onToggle }}
        isSelected={selectedIds.includes(record.id)}
        edited={editedIn(record)}
      />
    </RecordContextProvider>
  ));
  return (
    <div
      className="grid-scroll"
      role="region"
      tabIndex={0}
      aria-label={labelOf(entity.label)}
      aria-busy={isPlaceholderData}
      {...region}
    >
      {tiles ? (
        <ul className="tiles" {...pointer}>
          {drawn}
        </ul>
      ) : (
        <table className="grid">
          {part && (
            <colgroup>
              {part.widths.map((width, index) => (
                <col key={index} style={{ width }} />
              ))}
            </colgroup>
          )}
          <thead>
            <tr>
              {actions.maySelect && (
                <th scope="col" className="row-tick">
                  <PageTick rows={rows} />
                </th>
              )}
              {headed.map((field) => (
                <Heading key={field.name} field={field} />
              ))}
              {hasButtons && (
                <th scope="col" className="row-actions">
                  <span className="visually-hidden">{t('LIST.ACTIONS')}</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody {...pointer}>
            <Room px={part?.abovePx} />
            {drawn}
            <Room px={part?.belowPx} />
          </tbody>
        </table>
      )}
      {heldFor && (
        <div className="held">
          <Badge color="info">{t(heldFor === 'pointer' ? 'GRID.HELD' : 'CELL.HELD')}</Badge>
        </div>
      )}
      {mover}
      {overlay}
    </div>
  );
}
