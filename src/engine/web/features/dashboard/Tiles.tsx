import { Box, Card, CardActionArea, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { createElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Entity } from '../../../contract/catalog';
import { fetchCount } from '../../data/lists';
import { useCan } from '../../data/rights';
import { labelOf } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { iconNamed } from '../../resource/icons';

export interface Counted {
  entity: Entity;
  /** For a filtered count, which the entity's own label would not describe. */
  label?: string;
  filter?: Record<string, unknown>;
}

/** The count is the total of the very list that it links to, so the two agree in any scope. */
function Tile({ entity, label = labelOf(entity.label), filter }: Counted): ReactNode {
  const { data: total, error } = useQuery({
    queryKey: [entity.name, 'counts', 'rows', filter],
    queryFn: ({ signal }) => fetchCount(entity, filter, signal),
  });
  const search = filter && `filter=${encodeURIComponent(JSON.stringify(filter))}`;
  return (
    <Card variant="outlined">
      <CardActionArea component={Link} to={{ pathname: entity.routes[0], search }} sx={{ p: 2, height: '100%' }}>
        <Box
          sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', fontSize: 28, fontWeight: 650 }}
        >
          {total === undefined ? (error ? '—' : '…') : formatNumber(total)}
          {createElement(iconNamed(entity.icon), { color: 'primary' })}
        </Box>
        <Typography color="textSecondary">{label}</Typography>
      </CardActionArea>
    </Card>
  );
}

export function Tiles({ title, counted }: { title: string; counted: Counted[] }): ReactNode {
  const can = useCan();
  const permitted = counted.filter(({ entity }) => can(`${entity.module}.read`));
  if (permitted.length === 0) return null;
  return (
    <section>
      <Typography variant="h2" sx={{ mb: 1.5 }}>
        {title}
      </Typography>
      <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: 'repeat(auto-fill, minmax(145px, 1fr))' }}>
        {permitted.map((one) => (
          <Tile key={one.label ?? one.entity.name} {...one} />
        ))}
      </Box>
    </section>
  );
}
