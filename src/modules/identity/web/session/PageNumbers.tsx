import { Box, Pagination } from '@mui/material';
import { t } from 'haven-console/web';
import type { ReactNode } from 'react';

interface PageNumbersProps {
  count: number;
  page: number;
  onChange(page: number): void;
}

/** The pager of a table that is no entity's list. One page needs none. */
export function PageNumbers({ count, page, onChange }: PageNumbersProps): ReactNode {
  if (count < 2) return null;
  return (
    <Box sx={{ display: 'flex', justifyContent: 'end', p: 1 }}>
      <Pagination
        size="small"
        count={count}
        page={page}
        aria-label={t('THERAPIST.PAGES')}
        getItemAriaLabel={(type, number) => (type === 'page' ? String(number) : t(`LIST.PAGE.${type}`))}
        onChange={(_event, next) => onChange(next)}
      />
    </Box>
  );
}
