import { Box } from '@mui/material';
import { Suspense, type ReactNode } from 'react';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { features } from '../../shell/feature';
import { CrashBoundary } from '../../ui/CrashBoundary';
import { Loader } from '../../ui/Loader';
import { PageHeader } from '../../ui/PageHeader';

/** The sections that the features offer. They appear together, so that none pushes another down; each fails by itself. */
export default function Dashboard(): ReactNode {
  const can = useCan();
  const sections = features.flatMap(({ dashboard = [] }) => dashboard).sort((a, b) => a.order - b.order);
  return (
    <>
      <PageHeader title={t('DASHBOARD.TITLE')} />
      <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: 'minmax(0, 1fr)' }}>
        <Suspense fallback={<Loader />}>
          {sections.map(({ permission, Component }, index) => (
            <CrashBoundary key={index}>{can(permission) && <Component />}</CrashBoundary>
          ))}
        </Suspense>
      </Box>
    </>
  );
}
