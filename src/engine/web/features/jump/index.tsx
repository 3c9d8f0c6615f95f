import SearchIcon from '@mui/icons-material/Search';
import { IconButton } from '@mui/material';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import type { Feature } from '../../shell/feature';

const JumpDialog = lazy(() => import('./JumpDialog'));

function JumpButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    // By the key's place, so that it works in a Russian layout too.
    const toggle = (event: KeyboardEvent): void => {
      if (event.code !== 'KeyK' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
      event.preventDefault();
      setOpen((before) => !before);
    };
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, []);
  return (
    <>
      <IconButton
        aria-label={t('JUMP.TITLE')}
        title={`${t('JUMP.TITLE')} (Ctrl+K)`}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <SearchIcon />
      </IconButton>
      <Suspense>{isOpen && <JumpDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

export const jump: Feature = { header: [JumpButton] };
