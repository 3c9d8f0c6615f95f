import CollapseIcon from '@mui/icons-material/ChevronLeft';
import ExpandIcon from '@mui/icons-material/ChevronRight';
import { useMediaQuery } from '@mui/material';
import { Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { t } from '../i18n';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { CrashBoundary } from '../ui/CrashBoundary';
import { Footer } from '../ui/Footer';
import { Loader } from '../ui/Loader';
import { deferred } from '../ui/deferred';
import { Banner } from './Banner';
import { features } from './feature';
import { Header } from './Header';
import { Menu } from './Menu';
import './shell.css';

const COLLAPSED = 'menuCollapsed';

/** Apart from the shell, which would otherwise be drawn again at each change of the address. */
const Content = ({ children }: { children: ReactNode }): ReactNode => (
  <CrashBoundary resetKey={useLocation().pathname}>
    <Suspense fallback={<Loader />}>{children}</Suspense>
  </CrashBoundary>
);

const Background = (): ReactNode => (
  <Suspense>
    {features
      .flatMap(({ background = [] }) => background)
      .map((Part, index) => (
        <Part key={index} />
      ))}
  </Suspense>
);

/** The header, the menu in its three forms (expanded, icons only, a drawer) and the main area. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const isNarrow = useMediaQuery('(max-width: 1023.95px)');
  const [isCollapsed, setCollapsed] = useState(() => localStorage.getItem(COLLAPSED) === 'true');
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  // The screen comes first. The menu and the header's buttons are drawn in the time that its rows leave free.
  const isWhole = useDeferredValue(true, false);
  const toggle = (): void => {
    localStorage.setItem(COLLAPSED, String(!isCollapsed));
    setCollapsed(!isCollapsed);
  };
  return (
    <div className={`shell ${isNarrow ? 'narrow' : isCollapsed ? 'collapsed' : ''}`}>
      <a className="skip-link" href="#main">
        {t('SHELL.SKIP')}
      </a>
      <Header isWhole={isWhole} onOpenMenu={isNarrow ? () => setDrawerOpen(true) : undefined} />
      {isNarrow ? (
        <deferred.Drawer
          open={isDrawerOpen}
          onClose={() => setDrawerOpen(false)}
          slotProps={{ paper: { 'aria-label': t('SHELL.MENU'), sx: { width: 280 } } }}
        >
          <Menu onChosen={() => setDrawerOpen(false)} />
        </deferred.Drawer>
      ) : (
        <aside className="shell-side">
          {isWhole && <Menu iconsOnly={isCollapsed} />}
          <button
            type="button"
            className="icon-button"
            aria-label={t(isCollapsed ? 'SHELL.EXPAND_MENU' : 'SHELL.COLLAPSE_MENU')}
            onClick={toggle}
          >
            {isCollapsed ? <ExpandIcon fontSize="small" /> : <CollapseIcon fontSize="small" />}
          </button>
        </aside>
      )}
      <div className="shell-body">
        <main id="main" tabIndex={-1}>
          <Banner />
          <Content>{children}</Content>
        </main>
        <Footer />
      </div>
      <ConfirmDialog />
      <Background />
    </div>
  );
}
