import { GateLayout, hrefOf, t } from 'haven-console/gate';
import { use, type ReactNode } from 'react';
import { installed } from './installed';
import './pages.css';

const PDF = '/primer.pdf';

export default function PrimerPage(): ReactNode {
  const title = t('PAGE.primer');
  if (use(installed(PDF, 'HEAD')) === undefined) return <GateLayout title={title} intro={t('PAGE.NO_PRIMER')} />;
  return (
    <GateLayout wide title={title}>
      <iframe className="primer" src={hrefOf(PDF)} title={title} height={600} />
      <a href={hrefOf(PDF)}>{t('PAGE.OPEN_PRIMER')}</a>
    </GateLayout>
  );
}
