/** What a row of the table and a tile have in common. */
import type { MouseEvent, ReactNode } from 'react';
import type { Entity, Field } from '../../../contract/catalog';
import { t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import { overridesOf } from '../customize';
import type { Shown } from '../kinds/kind';
import { shownTitle } from '../record-name';
import { recordPath, useScreen } from '../screen';
import { ScreenLink } from '../ScreenLink';
import type { RowActions } from './use-row-actions';

export interface RowProps {
  record: Shown;
  columns: Field[];
  actions: RowActions;
  /** Whether any row of the page has some. */
  hasButtons: boolean;
  isSelected: boolean;
  /** The fields whose cells are open or unsaved, between spaces. */
  edited: string;
  onToggle(id: number): void;
}

const isEditable = (entity: Entity, record: Shown, { mayUpdate }: RowActions): boolean =>
  mayUpdate && (overridesOf(entity).isEditable?.(record) ?? true);

export function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange(): void }): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" aria-label={label} checked={checked} onChange={onChange} />
    </label>
  );
}

/** The grip has no handlers of its own: `order/Mover.tsx` listens for all rows. */
export function RowTick({ record, actions, isSelected, onToggle }: RowProps): ReactNode {
  const name = shownTitle(useScreen().entity, record);
  const labelFor = (action: string): string => t('LIST.ACTION_ON', { action: t(action), name });
  return (
    <>
      {actions.mayMove && (
        <button
          type="button"
          className="icon-button grip"
          aria-label={labelFor('ORDER.MOVE')}
          aria-describedby="grip-hint"
        >
          <Glyph name="grip" />
        </button>
      )}
      <Tick label={labelFor('GRID.SELECT')} checked={isSelected} onChange={() => onToggle(record.id)} />
    </>
  );
}

export function RowLink({ record, actions, children }: RowProps & { children?: ReactNode }): ReactNode {
  const { entity, base } = useScreen();
  return (
    <ScreenLink className="opens" href={recordPath(entity, base, record, isEditable(entity, record, actions))}>
      {children || shownTitle(entity, record)}
    </ScreenLink>
  );
}

export function RowButtons({ record, actions }: RowProps): ReactNode {
  const { entity, base, open } = useScreen();
  const name = shownTitle(entity, record);
  const isDeletable = actions.remove && (overridesOf(entity).isDeletable?.(record) ?? true);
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
    <>
      {isEditable(entity, record, actions) && button(t('ACTION.EDIT'), 'edit', () => open(`${base}/edit/${record.id}`))}
      {isDeletable && button(t('ACTION.DELETE'), 'remove', () => actions.remove?.(record))}
      {actions.offered(record).length > 0 &&
        button(t('LIST.MORE'), 'more', ({ currentTarget }) => actions.showMenu(record, currentTarget))}
    </>
  );
}
