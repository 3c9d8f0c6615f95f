import { Button, DialogActions, DialogContent } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { deferred } from '../../ui/deferred';

interface ThumbnailProps {
  url: string;
  smallUrl?: string | null;
  name: string;
  aspect?: number;
  className?: string;
}

/** A small picture that opens the whole one. */
export function Thumbnail({ url, smallUrl, name, aspect, className = 'thumbnail' }: ThumbnailProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="picture-button"
        aria-label={t('LIST.ACTION_ON', { action: t('GRID.SHOW_PICTURE'), name })}
        onClick={() => setOpen(true)}
      >
        <img className={className} style={{ aspectRatio: aspect }} src={smallUrl || url} alt="" loading="lazy" />
      </button>
      {isOpen && (
        <deferred.Modal title={name} width="md" onClose={() => setOpen(false)}>
          <DialogContent tabIndex={0}>
            <img className="preview" style={{ margin: 'auto' }} src={url} alt={name} />
          </DialogContent>
          <DialogActions>
            <Button onClick={() => setOpen(false)}>{t('ACTION.CLOSE')}</Button>
          </DialogActions>
        </deferred.Modal>
      )}
    </>
  );
}
