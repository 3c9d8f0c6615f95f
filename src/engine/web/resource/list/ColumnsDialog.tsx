import { Box, Button, Checkbox, DialogActions, DialogContent, FormControlLabel } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { labelOf, t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import { Modal } from '../../ui/Modal';
import { useColumns, usePreference } from './use-preference';

export default function ColumnsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { offered, columns } = useColumns();
  const { change } = usePreference();
  // The lines keep their places while boxes are ticked.
  const [lines, setLines] = useState([...new Set([...columns, ...offered])]);
  const place = (field: Field, shown: boolean, order = lines): void => {
    const before = order.slice(order.indexOf(field) + 1).find((other) => columns.includes(other));
    change({ column: { name: field.name, shown, before: before?.name } });
  };
  const move = (field: Field, order: Field[]): void => {
    setLines(order);
    if (columns.includes(field)) place(field, true, order);
  };
  const mover = (field: Field, index: number, way: 'up' | 'down'): ReactNode => {
    const to = Math.max(0, index + (way === 'up' ? -1 : 1));
    const label = t('LIST.ACTION_ON', {
      action: t(way === 'up' ? 'GRID.MOVE_UP' : 'GRID.MOVE_DOWN'),
      name: labelOf(field.label),
    });
    return (
      <button
        type="button"
        className="icon-button"
        aria-label={label}
        onClick={() => move(field, lines.toSpliced(index, 1).toSpliced(to, 0, field))}
      >
        <Glyph name={way} />
      </button>
    );
  };
  const reset = (): void => {
    change({ resetColumns: true });
    onClose();
  };

  return (
    <Modal title={t('GRID.COLUMNS')} width="xs" onClose={onClose}>
      <DialogContent>
        {lines.map((field, index) => {
          const checked = columns.includes(field);
          const toggle = (): void => place(field, !checked);
          return (
            <Box key={field.name} sx={{ display: 'flex', alignItems: 'center' }}>
              <FormControlLabel
                label={labelOf(field.label)}
                sx={{ flex: 1 }}
                disabled={checked && columns.length === 1}
                control={<Checkbox size="small" checked={checked} onChange={toggle} />}
              />
              {mover(field, index, 'up')}
              {mover(field, index, 'down')}
            </Box>
          );
        })}
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={reset} sx={{ mr: 'auto' }}>
          {t('ACTION.RESET')}
        </Button>
        <Button variant="contained" onClick={onClose}>
          {t('ACTION.CLOSE')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
