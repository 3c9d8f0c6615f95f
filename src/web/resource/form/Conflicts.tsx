import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Field } from '../../../contract/catalog';
import { labelOf, t } from '../../i18n';
import { reveal } from '../../ui/reveal';
import { showValue } from '../kinds/cells';
import type { Shown } from '../kinds/kind';
import { draftOf, isSameDraft, valueOf } from './drafts';

function Conflict({ field, theirs }: { field: Field; theirs: Shown }): ReactNode {
  const { setValue } = useFormContext();
  const mine: unknown = useWatch({ name: field.name });
  const isSettled = isSameDraft(mine, draftOf(field, theirs));
  const myRecord = isSettled ? theirs : { id: theirs.id, [field.name]: valueOf(field, mine) };
  return (
    <tr>
      <th scope="row">{labelOf(field.label)}</th>
      <td>
        {showValue({ field, record: theirs }) ?? '—'}
        {!isSettled && (
          <Button
            size="small"
            sx={{ display: 'block', p: 0 }}
            onClick={() => setValue(field.name, draftOf(field, theirs), { shouldValidate: true })}
          >
            {t('CONFLICT.USE_THEIRS')}
          </Button>
        )}
      </td>
      <td>{mine instanceof File ? mine.name : (showValue({ field, record: myRecord }) ?? '—')}</td>
    </tr>
  );
}

/** What somebody else saved, beside what this form holds. */
export function Conflicts({ fields, theirs }: { fields: Field[]; theirs: Shown }): ReactNode {
  const cells = {
    '& table': { width: '100%', mt: 1, tableLayout: 'fixed' },
    '& :is(th, td)': { textAlign: 'left', verticalAlign: 'top', overflowWrap: 'anywhere' },
  };
  return (
    <Alert severity="warning" sx={cells} ref={reveal}>
      <AlertTitle>{t('CONFLICT.TITLE')}</AlertTitle>
      {t('CONFLICT.HINT')}
      {fields.length > 0 && (
        <table>
          <thead>
            <tr>
              {[t('CONFLICT.FIELD'), t('CONFLICT.THEIRS'), t('CONFLICT.MINE')].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {fields.map((field) => (
              <Conflict key={field.name} field={field} theirs={theirs} />
            ))}
          </tbody>
        </table>
      )}
    </Alert>
  );
}
