import ExpandIcon from '@mui/icons-material/ExpandMore';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { t } from '../i18n';
import { isActive, useMenu, type MenuEntry } from './menu-entries';

interface MenuProps {
  iconsOnly?: boolean;
  onChosen?(): void;
}

function Entry({ entry, ...menu }: MenuProps & { entry: MenuEntry }): ReactNode {
  const active = isActive(entry, useLocation().pathname);
  // A group follows the address until somebody opens or closes it.
  const [chosen, setChosen] = useState<boolean>();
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
      <li>
        <Link to={entry.path} title={tip} aria-current={active ? 'page' : undefined} onClick={menu.onChosen}>
          {face}
        </Link>
      </li>
    );
  }
  return (
    <li>
      <button type="button" title={tip} aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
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
  return (
    <nav className={props.iconsOnly ? 'menu icons' : 'menu'} aria-label={t('SHELL.MENU')}>
      <ul>
        {useMenu().map((entry) => (
          <Entry key={entry.path} entry={entry} {...props} />
        ))}
      </ul>
    </nav>
  );
}
