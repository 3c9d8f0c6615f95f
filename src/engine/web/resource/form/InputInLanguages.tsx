import { Box } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { translationFields } from '../../../contract/translations';
import { labelOf, t } from '../../i18n';
import { FieldInput } from './FieldInput';

const SIDE_BY_SIDE = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 280px), 1fr))',
  alignItems: 'start',
  gap: 1.5,
  minWidth: 0,
  m: 0,
  p: 0,
  border: 0,
};

/** A field's input, and beside it those of its translations. `among` are the fields of the form. */
export function InputInLanguages({
  among,
  ...props
}: ComponentProps<typeof FieldInput> & { among: Field[] }): ReactNode {
  const { field } = props;
  if (among.some(({ name }) => name === field.translation?.of)) return null;
  const translations = translationFields({ fields: among }).filter(({ translation }) => translation.of === field.name);
  if (translations.length === 0) return <FieldInput {...props} />;
  return (
    <Box component="fieldset" sx={SIDE_BY_SIDE}>
      <legend className="visually-hidden">{labelOf(field.label)}</legend>
      <FieldInput {...props} />
      {translations.map((each) => (
        <FieldInput
          key={each.name}
          {...props}
          field={each}
          label={t(`TRANSLATION.IN.${each.translation.language}`)}
          autoFocus={false}
        />
      ))}
    </Box>
  );
}
