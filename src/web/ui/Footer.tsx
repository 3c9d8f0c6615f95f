import type { ReactNode } from 'react';
import { config } from '../data/config';
import { t } from '../i18n';

export function Footer(): ReactNode {
  return (
    <footer className="footer">
      {t('SHELL.COPYRIGHT', { year: new Date().getFullYear(), group: config.groupName })}
    </footer>
  );
}
