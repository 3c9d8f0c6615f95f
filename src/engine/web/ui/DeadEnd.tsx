import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { t } from '../i18n';
import { features } from '../shell/feature';
import { EmptyState } from './EmptyState';
import { useTitle } from './use-title';

/** It shows 403 whatever the cause, so that it tells nothing about what exists. */
export function NotFound(): ReactNode {
  useTitle(t('SHELL.NOT_FOUND'));
  return (
    <>
      <Typography variant="h1" align="center" color="primary" sx={{ mt: 8, mb: -6, fontSize: 72 }}>
        403
      </Typography>
      <EmptyState title={t('SHELL.NOT_FOUND')} hint={t('SHELL.NOT_FOUND_HINT')}>
        <Button
          variant="contained"
          component={Link}
          to={features.map(({ fallbackPath }) => fallbackPath?.()).find(Boolean) ?? '/'}
        >
          {t('ACTION.GO_BACK')}
        </Button>
      </EmptyState>
    </>
  );
}

export function Unauthorized(): ReactNode {
  const navigate = useNavigate();
  useTitle(t('SHELL.UNAUTHORIZED'));
  return (
    <>
      <h1 className="visually-hidden">403</h1>
      <EmptyState title={t('SHELL.UNAUTHORIZED')} hint={t('SHELL.UNAUTHORIZED_HINT')}>
        <Button variant="outlined" onClick={() => void navigate(-1)}>
          {t('ACTION.GO_BACK')}
        </Button>
        <Button variant="contained" component={Link} to="/">
          {t('ACTION.GO_HOME')}
        </Button>
      </EmptyState>
    </>
  );
}
