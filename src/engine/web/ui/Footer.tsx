import type { ReactNode } from 'react';
import { hrefOf } from '../data/base-path';
import { serverNow } from '../data/clock';
import { config } from '../data/config';
import { gateFeatures } from '../gate/page';
import { t } from '../i18n';

/** The pages open beside this one, which may hold a half-filled form, or a shared entry that shows only once. */
export function Footer(): ReactNode {
  return (
    <footer className="footer">
      {t('SHELL.COPYRIGHT', { year: new Date(serverNow()).getFullYear(), group: config.groupName })}
      <span>
        {gateFeatures
          .flatMap(({ footerLinks = {} }) => Object.entries(footerLinks))
          .map(([href, title]) => (
            <a key={href} href={hrefOf(href)} target="_blank" rel="noreferrer">
              {t(title)}
            </a>
          ))}
      </span>
    </footer>
  );
}
