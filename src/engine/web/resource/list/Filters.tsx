import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { findField } from '../../../contract/catalog';
import { entityNamed } from '../../data/catalog';
import { useCan } from '../../data/rights';
import { overridesOf } from '../customize';
import { editors } from '../kinds/editors';
import type { FilterProps } from '../kinds/kind';
import { useScreen } from '../screen';

export default function Filters(props: Omit<FilterProps, 'field'>): ReactNode {
  const { entity, parent } = useScreen();
  const can = useCan();
  // A picker of records that the account may not list would never offer any.
  const fields = entity.filters
    .flatMap((name) => (name === parent?.field ? [] : (findField(entity, name) ?? [])))
    .filter(({ reference }) => !reference || can(`${entityNamed(reference.entity).module}.read`));
  return (
    <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: 'repeat(auto-fill, minmax(190px, 1fr))' }}>
      {fields.map((field) => {
        const Filter = overridesOf(entity).filters?.[field.name] ?? editors[field.kind].Filter;
        return Filter && <Filter key={field.name} field={field} {...props} />;
      })}
    </Box>
  );
}
