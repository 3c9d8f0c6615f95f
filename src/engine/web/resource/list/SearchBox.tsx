import SearchIcon from '@mui/icons-material/Search';
import type { ReactNode } from 'react';
import { t } from '../../i18n';

/** A plain input, since MUI's text field would bring its select and its menus into the first download. */
export function SearchBox({ value, onChange }: { value: string; onChange(text: string): void }): ReactNode {
  return (
    <div className="search-box">
      <SearchIcon fontSize="small" />
      <input
        type="search"
        value={value}
        maxLength={255}
        placeholder={t('LIST.SEARCH')}
        aria-label={t('LIST.SEARCH')}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
