import { Button, DialogActions, DialogContent } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import { Modal } from '../../ui/Modal';

/** A player, or in a grid a button that opens one. */
export function VideoPreview({ url, name, inline }: { url: string; name: string; inline?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const player = (
    <video className="preview" src={url} controls preload="metadata" autoPlay={isOpen} aria-label={name} />
  );
  if (inline) return player;
  return (
    <>
      <button
        type="button"
        className="icon-button"
        aria-label={t('LIST.ACTION_ON', { action: t('FIELD.PLAY'), name })}
        onClick={() => setOpen(true)}
      >
        <Glyph name="play" />
      </button>
      {isOpen && (
        <Modal title={name} onClose={() => setOpen(false)}>
          <DialogContent>{player}</DialogContent>
          <DialogActions>
            <Button onClick={() => setOpen(false)}>{t('ACTION.CLOSE')}</Button>
          </DialogActions>
        </Modal>
      )}
    </>
  );
}
