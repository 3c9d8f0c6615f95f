import type { ReactNode } from 'react';
import type { Language } from '../../contract/catalog';
import { language, LANGUAGES, t } from '../i18n';
import { Footer } from '../ui/Footer';
import { Glyph } from '../ui/Glyph';
import { Logo } from '../ui/Logo';
import { mode, toggleMode } from '../ui/palette';
import { useSignal } from '../ui/signal';
import { useTitle } from '../ui/use-title';
import './gate.css';
import { pickLanguage } from './language';

interface GateLayoutProps {
  title: string;
  intro?: string;
  /** For reading, rather than for a short form. */
  wide?: boolean;
  /** Leaves out the theme button. */
  fixedTheme?: boolean;
  children?: ReactNode;
}

export function GateLayout({ title, intro, wide, fixedTheme, children }: GateLayoutProps): ReactNode {
  const isDark = useSignal(mode) === 'dark';
  useTitle(title);
  return (
    <div className="gate">
      <header>
        <Logo />
        <select
          aria-label={t('SHELL.LANGUAGE')}
          value={language.get()}
          onChange={({ target }) => void pickLanguage(target.value as Language)}
        >
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
        {!fixedTheme && (
          <button
            type="button"
            className="icon-button"
            aria-label={t(isDark ? 'SHELL.TO_LIGHT' : 'SHELL.TO_DARK')}
            onClick={toggleMode}
          >
            <Glyph name={isDark ? 'sun' : 'moon'} />
          </button>
        )}
      </header>
      <main>
        <div className={wide ? 'gate-card wide' : 'gate-card'}>
          <h1>{title}</h1>
          {intro && <p className="muted">{intro}</p>}
          {children}
        </div>
      </main>
      <Footer />
    </div>
  );
}
