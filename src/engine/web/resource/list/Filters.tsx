import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { findField } from '../../../contract/catalog';
import { entityNamed } from '../../data/catalog';
import { useCan } from '../../data/rights';
import { overridesOf } from '../customize';
import { editors } from '../kinds/editors';
import type { FilterProps } from '../kinds/kind';
import { useScreen } from '../screen';

/** The entity's usual filters, each one click away. */
export default function Filters(props: Omit<FilterProps, 'field'>): ReactNode {
  const { entity, parent } = useScreen();
  const can = useCan();
  const holdsSeveral = (param: string): boolean => [props.values[param]].flat().length > 1;
  // A picker of records that the account may not list would never offer any.
  const fields = entity.filters
    .flatMap((name) => (name === parent?.field ? [] : (findField(entity, name) ?? [])))
    .filter(({ readPermission }) => can(readPermission))
    .filter(({ reference }) => !reference || can(`${entityNamed(reference.entity).module}.read`))
    // An input for one value would show only the first of several, so those are left to their chip.
    .filter(({ name, kind }) => kind === 'references' || ![name, `${name}_contains`].some(holdsSeveral));
  if (fields.length === 0) return null;
  return (
    <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: 'repeat(auto-fill, minmax(190px, 1fr))' }}>
      {fields.map((field) => {
        const Filter = overridesOf(entity).filters?.[field.name] ?? editors[field.kind].Filter;
        return Filter && <Filter key={field.name} field={field} {...props} />;
      })}
    </Box>
  );
}
