import { Box, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router';
import type { Entity } from '../../../contract/catalog';
import { catalog } from '../../../contract/entities';
import { useCan } from '../../data/rights';
import { labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { PageHeader } from '../../ui/PageHeader';

function Count({ entity }: { entity: Entity }): ReactNode {
  const { total } = useGetList(entity.name, { pagination: { page: 1, perPage: 1 } });
  return (
    <Card variant="outlined">
      <CardActionArea component={Link} to={entity.routes[0] ?? '/'} sx={{ p: 2, height: '100%' }}>
        <Typography sx={{ fontSize: 28, fontWeight: 650 }}>
          {total === undefined ? '…' : formatNumber(total)}
        </Typography>
        <Typography color="textSecondary">{labelOf(entity.label)}</Typography>
      </CardActionArea>
    </Card>
  );
}

export default function Dashboard(): ReactNode {
  const can = useCan();
  const counted = Object.values(catalog.entities).filter(
    ({ menu, module }) => menu && !menu.group && can(`${module}.read`),
  );
  return (
    <>
      <PageHeader title={t('DASHBOARD.TITLE')} />
      <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(160px, 1fr))' }}>
        {counted
          .sort((a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0))
          .map((entity) => (
            <Count key={entity.name} entity={entity} />
          ))}
      </Box>
    </>
  );
}
