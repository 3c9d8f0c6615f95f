import type { ReactNode } from 'react';
import { config } from '../data/config';
import { t } from '../i18n';

const PAGES = { '/PrivacyPolicy': 'FOOTER.PRIVACY', '/TermsAndCondition': 'FOOTER.TERMS' };

export function Footer(): ReactNode {
  return (
    <footer className="footer">
      {t('SHELL.COPYRIGHT', { year: new Date().getFullYear(), group: config.groupName })}
      {Object.entries(PAGES).map(([href, title]) => (
        <a
          key={href}
          href={href}
          style={{ display: 'inline-block', marginLeft: 14, padding: '3px 0', color: 'inherit' }}
        >
          {t(title)}
        </a>
      ))}
    </footer>
  );
}
