import type { ReactNode } from 'react';
import { t } from '../i18n';

export function Loader(): ReactNode {
  return <div className="loader" role="progressbar" aria-label={t('SHELL.LOADING')} />;
}
