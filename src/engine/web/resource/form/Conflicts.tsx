import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Field } from '../../../contract/catalog';
import { isEmpty } from '../../../contract/kinds/kind';
import { labelOf, t } from '../../i18n';
import { reveal } from '../../ui/reveal';
import { otherValueOf, useScreen } from '../screen';
import { formValueOf, isSameValue } from './drafts';
import type { Conflict, ConflictState } from './use-conflict';

type ConflictsProps = Pick<ConflictState, 'decide' | 'settle'> & { conflict: Conflict };

function Row({ field, conflict: { theirs, undecided }, decide }: ConflictsProps & { field: Field }): ReactNode {
  const mine: unknown = useWatch({ name: field.name });
  const isSame = isSameValue(mine, formValueOf(field, theirs));
  const [{ entity }, form] = [useScreen(), useFormContext()];
  const shown = (values: Record<string, unknown>): ReactNode =>
    otherValueOf(entity, { field, record: theirs }, values) ?? '—';
  const choice = (side: 'mine' | 'theirs', label: string): ReactNode =>
    undecided.includes(field) && (
      <Button
        size="small"
        variant="outlined"
        color="inherit"
        sx={{ display: 'block', my: 0.5, px: 1 }}
        onClick={() => decide(field, side)}
      >
        {t(label)}
      </Button>
    );
  const myText = (): ReactNode => {
    if (mine instanceof File) return mine.name;
    if (field.kind === 'files' && !isSame && !isEmpty(mine)) return t('CONFLICT.SEE_FIELD');
    // Only the field's own input knows the names of what was picked here.
    if (field.reference && !isSame && !isEmpty(mine)) return t('CONFLICT.SEE_FIELD');
    return shown(isSame ? theirs : form.getValues());
  };
  return (
    <tr>
      <th scope="row">{labelOf(field.label)}</th>
      <td>
        {shown(theirs)}
        {choice('theirs', 'CONFLICT.USE_THEIRS')}
      </td>
      <td>
        {myText()}
        {choice('mine', 'CONFLICT.KEEP_MINE')}
      </td>
    </tr>
  );
}

const CELLS = {
  '& table': { width: '100%', mt: 1, tableLayout: 'fixed' },
  '& :is(th, td)': { textAlign: 'left', verticalAlign: 'top', overflowWrap: 'anywhere' },
};

/** What somebody else saved, beside what this form holds. */
export function Conflicts(props: ConflictsProps): ReactNode {
  const { changed, undecided, isSettled } = props.conflict;
  return (
    <Alert severity="warning" icon={false} sx={CELLS} ref={reveal}>
      <AlertTitle>{t('CONFLICT.TITLE')}</AlertTitle>
      {t(isSettled ? 'CONFLICT.SETTLED' : undecided.length > 0 ? 'CONFLICT.HINT' : 'CONFLICT.MERGED')}
      {changed.length > 0 && (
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
            {changed.map((field) => (
              <Row key={field.name} {...props} field={field} />
            ))}
          </tbody>
        </table>
      )}
      {!isSettled && undecided.length === 0 && (
        <Button size="small" variant="outlined" color="inherit" sx={{ display: 'block', mt: 1 }} onClick={props.settle}>
          {t('CONFLICT.KEEP_BOTH')}
        </Button>
      )}
    </Alert>
  );
}
