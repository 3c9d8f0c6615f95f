import { Button, DialogActions, DialogContent } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import { deferred } from '../../ui/deferred';

export function SoundPlayer({ url, name, autoPlay }: { url: string; name: string; autoPlay?: boolean }): ReactNode {
  const [failedUrl, setFailedUrl] = useState<string>();
  return (
    <>
      <audio
        className="preview"
        src={url}
        controls
        preload="metadata"
        autoPlay={autoPlay}
        aria-label={name}
        onError={() => setFailedUrl(url)}
      />
      {failedUrl === url && <small className="muted">{t('FIELD.CANNOT_PLAY')}</small>}
    </>
  );
}

interface PlayerProps {
  url: string;
  name: string;
  isSound: boolean;
  inline?: boolean;
}

/** A player, or in a grid a button that opens one. */
export function Player({ url, name, isSound, inline }: PlayerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const player = isSound ? (
    <SoundPlayer url={url} name={name} autoPlay={isOpen} />
  ) : (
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
        <deferred.Modal title={name} onClose={() => setOpen(false)}>
          <DialogContent>{player}</DialogContent>
          <DialogActions>
            <Button onClick={() => setOpen(false)}>{t('ACTION.CLOSE')}</Button>
          </DialogActions>
        </deferred.Modal>
      )}
    </>
  );
}
