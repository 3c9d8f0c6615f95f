import MenuIcon from '@mui/icons-material/Menu';
import TranslateIcon from '@mui/icons-material/Translate';
import { IconButton, MenuItem } from '@mui/material';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Language } from '../../contract/catalog';
import { toastError } from '../data/errors';
import { chooseLanguage, language, LANGUAGES, t } from '../i18n';
import { confirm } from '../ui/confirm';
import { Glyph } from '../ui/Glyph';
import { Logo } from '../ui/Logo';
import { mode, toggleMode } from '../ui/palette';
import { signal, useSignal } from '../ui/signal';
import { mayLeave } from '../ui/unsaved';
import { deferred } from '../ui/deferred';
import { AccountMenu } from './AccountMenu';
import { features } from './feature';

function ThemeToggle(): ReactNode {
  const isDark = useSignal(mode) === 'dark';
  const ask = async (): Promise<void> => {
    if (await confirm({ title: t('SHELL.CHANGE_THEME'), body: t('SHELL.CHANGE_THEME_BODY') })) toggleMode();
  };
  return (
    <IconButton aria-label={t(isDark ? 'SHELL.TO_LIGHT' : 'SHELL.TO_DARK')} onClick={() => void ask()}>
      <Glyph name={isDark ? 'sun' : 'moon'} size={22} />
    </IconButton>
  );
}

/** A change of language builds the console anew, and with it the button that had the focus. */
const hasJustChosen = signal(false);

function LanguagePicker(): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (hasJustChosen.get()) button.current?.focus();
    hasJustChosen.set(false);
  }, []);
  const [anchor, setAnchor] = useState<HTMLElement>();
  const ask = async (next: Language): Promise<void> => {
    setAnchor(undefined);
    const question = {
      title: t('SHELL.CHANGE_LANGUAGE'),
      name: LANGUAGES[next],
      body: t('SHELL.CHANGE_LANGUAGE_BODY'),
    };
    if (next === language.get() || !(await confirm(question)) || !(await mayLeave())) return;
    await chooseLanguage(next).then(() => hasJustChosen.set(true), toastError);
  };
  return (
    <>
      <IconButton
        ref={button}
        aria-label={t('SHELL.LANGUAGE')}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <TranslateIcon fontSize="small" />
      </IconButton>
      <deferred.Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {(Object.keys(LANGUAGES) as Language[]).map((code) => (
          <MenuItem key={code} lang={code} selected={code === language.get()} onClick={() => void ask(code)}>
            {LANGUAGES[code]}
          </MenuItem>
        ))}
      </deferred.Menu>
    </>
  );
}

const Tools = (): ReactNode => (
  <>
    {features
      .flatMap(({ header = [] }) => header)
      .map((Item, index) => (
        <Item key={index} />
      ))}
    <ThemeToggle />
    <LanguagePicker />
    <AccountMenu />
  </>
);

export function Header({ isWhole, onOpenMenu }: { isWhole: boolean; onOpenMenu?(): void }): ReactNode {
  return (
    <header className="shell-header">
      {onOpenMenu && (
        <IconButton aria-label={t('SHELL.OPEN_MENU')} onClick={onOpenMenu}>
          <MenuIcon />
        </IconButton>
      )}
      <Link to="/">
        <Logo />
      </Link>
      {isWhole && <Tools />}
    </header>
  );
}
