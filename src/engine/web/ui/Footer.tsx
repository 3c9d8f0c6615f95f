import type { ReactNode } from 'react';
import { serverNow } from '../data/clock';
import { config } from '../data/config';
import { t } from '../i18n';

const PAGES = { '/PrivacyPolicy': 'FOOTER.PRIVACY', '/TermsAndCondition': 'FOOTER.TERMS' };

/** The pages open beside this one, which may hold a half-filled form, or a shared entry that shows only once. */
export function Footer(): ReactNode {
  return (
    <footer className="footer">
      {t('SHELL.COPYRIGHT', { year: new Date(serverNow()).getFullYear(), group: config.groupName })}
      <span>
        {Object.entries(PAGES).map(([href, title]) => (
          <a key={href} href={href} target="_blank" rel="noreferrer">
            {t(title)}
          </a>
        ))}
      </span>
    </footer>
  );
}
