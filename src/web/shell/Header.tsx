import MenuIcon from '@mui/icons-material/Menu';
import TranslateIcon from '@mui/icons-material/Translate';
import { IconButton, Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Language } from '../../contract/catalog';
import { toastError } from '../data/errors';
import { chooseLanguage, language, LANGUAGES, t } from '../i18n';
import { confirm } from '../ui/confirm';
import { Glyph } from '../ui/Glyph';
import { Logo } from '../ui/Logo';
import { mode, toggleMode } from '../ui/palette';
import { useSignal } from '../ui/signal';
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

function LanguagePicker(): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const ask = async (next: Language): Promise<void> => {
    setAnchor(undefined);
    const question = {
      title: t('SHELL.CHANGE_LANGUAGE'),
      name: LANGUAGES[next],
      body: t('SHELL.CHANGE_LANGUAGE_BODY'),
    };
    if (next !== language.get() && (await confirm(question))) await chooseLanguage(next).catch(toastError);
  };
  return (
    <>
      <IconButton
        aria-label={t('SHELL.LANGUAGE')}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <TranslateIcon fontSize="small" />
      </IconButton>
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {(Object.keys(LANGUAGES) as Language[]).map((code) => (
          <MenuItem key={code} lang={code} selected={code === language.get()} onClick={() => void ask(code)}>
            {LANGUAGES[code]}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

export function Header({ onOpenMenu }: { onOpenMenu?(): void }): ReactNode {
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
      {features
        .flatMap(({ header = [] }) => header)
        .map((Item, index) => (
          <Item key={index} />
        ))}
      <ThemeToggle />
      <LanguagePicker />
      <AccountMenu />
    </header>
  );
}
