import { useMemo, type ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { findField, type Field } from '../../../contract/catalog';
import { allows } from '../../../contract/permissions';
import { rights } from '../../data/rights';
import { labelOf, t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import { useSignal } from '../../ui/signal';
import type { Shown } from '../kinds/kind';
import { useScreen } from '../screen';
import { GridRow } from './GridRow';
import { useRowActions } from './use-row-actions';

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

/** A plain table: no component library below the header row, which is what keeps a page of a hundred rows quick. */
export function Grid({ records }: { records: Shown[] }): ReactNode {
  const { entity, parent } = useScreen();
  const { isFetching } = useListContext();
  const held = useSignal(rights);
  const columns = useMemo(() => {
    const fields = entity.columns.flatMap((name) => (name === parent?.field ? [] : (findField(entity, name) ?? [])));
    return fields.filter(({ readPermission }) => !readPermission || allows(held, readPermission));
  }, [entity, parent, held]);
  const { actions, overlay } = useRowActions();
  return (
    <div className="grid-scroll" role="region" tabIndex={0} aria-label={labelOf(entity.label)} aria-busy={isFetching}>
      <table className="grid">
        <thead>
          <tr>
            {columns.map((field) => (
              <Heading key={field.name} field={field} />
            ))}
            <th scope="col">
              <span className="visually-hidden">{t('LIST.ACTIONS')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {records.map((record) => (
            <GridRow key={record.id} record={record} columns={columns} actions={actions} />
          ))}
        </tbody>
      </table>
      {overlay}
    </div>
  );
}
