import { Alert, Box, Card, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { readFactors, type SecondFactors } from 'haven-console/client';
import {
  entityNamed,
  features,
  fetchOne,
  hasStatus,
  Loader,
  LoadFailure,
  PageHeader,
  session,
  t,
  useSignal,
  type Records,
  type Shown,
} from 'haven-console/web';
import { Suspense, type ReactNode } from 'react';
import { usePersonParts } from '../users/use-person-parts';
import { FactorSettings } from './FactorSettings';
import { ProfileForm } from './ProfileForm';

interface SectionProps<T> {
  title: string;
  name: string;
  load(): Promise<T>;
  /** Hides the section from a backend that lacks its call. */
  optional?: boolean;
  children(loaded: T): ReactNode;
}

const Titled = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <Card component="section" variant="outlined" aria-label={title} sx={{ p: { xs: 2, sm: 3 } }}>
    <Typography variant="h2" sx={{ mb: 2 }}>
      {title}
    </Typography>
    {children}
  </Card>
);

/** Loaded once for each visit, so that nothing replaces what is being typed. */
function Section<T>({ title, name, load, optional, children }: SectionProps<T>): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['personal', name],
    queryFn: load,
    gcTime: 0,
    staleTime: Infinity,
  });
  if (optional && hasStatus(error, 404)) return null;
  return (
    <Titled title={title}>
      {data ? children(data) : error ? <LoadFailure error={error} retry={refetch} /> : <Loader />}
    </Titled>
  );
}

const loadProfile = async (): Promise<Shown> =>
  (await fetchOne(entityNamed('user'), session.get()?.user.id ?? 0)) as Shown;

const loadFactors = async (): Promise<SecondFactors> => (await readFactors()).response;

export default function PersonalSettings(): ReactNode {
  const { id, mustEnrol } = useSignal(session)?.user ?? {};
  const cards = usePersonParts('cards');
  return (
    <>
      <PageHeader title={t('PERSONAL.TITLE')} />
      {mustEnrol && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {t('PERSONAL.MUST_ENROL')}
        </Alert>
      )}
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          maxWidth: 1200,
          gridTemplateColumns: 'repeat(auto-fit, minmax(min(420px, 100%), 1fr))',
        }}
      >
        <Section title={t('PERSONAL.PROFILE')} name="profile" load={loadProfile}>
          {(record) => (
            <>
              <ProfileForm opened={record} />
              {features.map(
                ({ users }, index) =>
                  users?.Personal && <users.Personal key={index} user={record as Records['user']} />,
              )}
            </>
          )}
        </Section>
        <Section title={t('PERSONAL.FACTORS')} name="factors" load={loadFactors} optional>
          {(factors) => <FactorSettings opened={factors} />}
        </Section>
        {id !== undefined &&
          !mustEnrol &&
          cards.map(({ title, Component }) => (
            <Titled key={title} title={t(title)}>
              <Suspense fallback={<Loader />}>
                <Component userId={id} />
              </Suspense>
            </Titled>
          ))}
      </Box>
    </>
  );
}
