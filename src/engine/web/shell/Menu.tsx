import ExpandIcon from '@mui/icons-material/ExpandMore';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { t } from '../i18n';
import { reveal } from '../ui/reveal';
import { activeEntry } from './active-entry';
import { useMenu, type MenuEntry } from './menu-entries';

interface MenuProps {
  iconsOnly?: boolean;
  onChosen?(): void;
}

function Entry({ entry, ...menu }: MenuProps & { entry: MenuEntry; activePath?: string }): ReactNode {
  const active = (entry.children ?? [entry]).some(({ path }) => path === menu.activePath);
  // A group follows the address until somebody opens or closes it, and again once the address enters it.
  const [{ chosen, wasActive }, setState] = useState<{ chosen?: boolean; wasActive: boolean }>({ wasActive: active });
  if (active !== wasActive) setState({ chosen: active ? undefined : chosen, wasActive: active });
  const isOpen = chosen ?? active;
  const tip = menu.iconsOnly ? entry.title : undefined;
  const face = (
    <>
      <entry.icon fontSize="small" />
      <span className={menu.iconsOnly ? 'visually-hidden' : undefined}>{entry.title}</span>
    </>
  );
  if (!entry.children) {
    return (
      <li ref={active ? reveal : undefined}>
        <Link to={entry.path} title={tip} aria-current={active ? 'page' : undefined} onClick={menu.onChosen}>
          {face}
        </Link>
      </li>
    );
  }
  return (
    <li>
      <button type="button" title={tip} aria-expanded={isOpen} onClick={() => setState({ chosen: !isOpen, wasActive })}>
        {face}
        {!menu.iconsOnly && <ExpandIcon fontSize="small" />}
      </button>
      {isOpen && (
        <ul>
          {entry.children.map((child) => (
            <Entry key={child.path} entry={child} {...menu} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function Menu(props: MenuProps): ReactNode {
  const entries = useMenu();
  const active = activeEntry(
    entries.flatMap((entry) => entry.children ?? entry),
    useLocation().pathname,
  );
  return (
    <nav className={props.iconsOnly ? 'menu icons' : 'menu'} aria-label={t('SHELL.MENU')}>
      <ul>
        {entries.map((entry) => (
          <Entry key={entry.path} entry={entry} activePath={active?.path} {...props} />
        ))}
      </ul>
    </nav>
  );
}
