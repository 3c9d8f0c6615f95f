import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useEvent } from 'react-admin';
import { t } from '../../../i18n';
import { Glyph } from '../../../ui/Glyph';

export interface ItemActions {
  move(index: number, step: number): void;
  remove(index: number, name: string): void;
}

/** Moves and removes the items of a list. `status` says what happened, and offers to undo a removal. */
export function useItemActions<Item>(
  items: Item[],
  onChange: (items: Item[]) => void,
): ItemActions & { status: ReactNode } {
  const [moved, setMoved] = useState('');
  const [removed, setRemoved] = useState<{ item: Item; index: number; name: string; left: number }>();
  const move = useEvent((index: number, step: number) => {
    if (items[index + step] === undefined) return;
    onChange(items.toSpliced(index, 1).toSpliced(index + step, 0, items[index] as Item));
    setMoved(t('ITEM.MOVED', { place: index + step + 1, count: items.length }));
  });
  const remove = useEvent((index: number, name: string) => {
    onChange(items.toSpliced(index, 1));
    setRemoved({ item: items[index] as Item, index, name, left: items.length - 1 });
  });
  // The list has since been added to, or the form reset.
  if (removed && removed.left < items.length - Number(items.includes(removed.item))) setRemoved(undefined);
  const undo = (): void => {
    if (removed && !items.includes(removed.item)) onChange(items.toSpliced(removed.index, 0, removed.item));
    setRemoved(undefined);
  };
  const status = (
    <span role="status" className="muted">
      <span className="visually-hidden">{moved}</span>
      {removed && (
        <span key={removed.left}>
          {t('ITEM.REMOVED', { name: removed.name })}{' '}
          <Button autoFocus size="small" onClick={undo}>
            {t('ITEM.UNDO')}
          </Button>
        </span>
      )}
    </span>
  );
  return { move, remove, status };
}

interface ButtonsProps extends ItemActions {
  name: string;
  index: number;
  isLast: boolean;
  disabled?: boolean;
}

export function ItemButtons({ name, index, isLast, disabled, move, remove }: ButtonsProps): ReactNode {
  // A button that is truly disabled would drop the focus, just as its item reaches the end.
  const button = (action: string, glyph: 'up' | 'down' | 'remove', onClick: () => void, isIdle = false): ReactNode => (
    <button
      type="button"
      className="icon-button"
      title={t(action)}
      aria-label={t('LIST.ACTION_ON', { action: t(action), name })}
      aria-disabled={isIdle}
      disabled={disabled}
      onClick={onClick}
    >
      <Glyph name={glyph} size={17} />
    </button>
  );
  return (
    <div className="item-buttons">
      {button('ITEM.UP', 'up', () => move(index, -1), index === 0)}
      {button('ITEM.DOWN', 'down', () => move(index, 1), isLast)}
      {button('ACTION.REMOVE', 'remove', () => remove(index, name))}
    </div>
  );
}
