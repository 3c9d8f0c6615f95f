import { Alert, Autocomplete, Box, MenuItem, TextField } from '@mui/material';
import { useMemo, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { Field } from '../../../../contract/catalog';
import { isEmpty } from '../../../../contract/kinds/kind';
import { rights } from '../../../data/rights';
import { t } from '../../../i18n';
import { FormActions } from '../../../ui/FormActions';
import { Modal } from '../../../ui/Modal';
import { useSignal } from '../../../ui/signal';
import { FormContent } from '../../form/FormFrame';
import { FilterForm, UNREADABLE } from '../../kinds/filters';
import type { FilterProps } from '../../kinds/kind';
import { autocompleteTexts } from '../../kinds/use-choices';
import { useScreen } from '../../screen';
import { conditionsIn, parametersOf, testsOf, without, type Condition, type Test } from './conditions';
import type { FilterValues } from './count';
import { Operands } from './Operands';
import { ConditionText, filterLabel, testLabel } from './wording';

interface ConditionDialogProps extends Omit<FilterProps, 'field'> {
  edited?: Condition;
  onClose(): void;
}

const NAMING: Test[] = ['is', 'anyOf', 'not'];

/** Values that were entered for "is" are kept for "is not". */
function started(field: Field, test: Test, before?: Condition): Condition {
  const [param = ''] = parametersOf(field, test);
  if (test === 'empty' || test === 'filled') return { field, test, values: { [param]: test === 'empty' } };
  if (test === 'period') return { field, test, values: { [param]: field.kind === 'date' ? 'next:30' : 'last:7' } };
  const isKept = before && NAMING.includes(before.test) && NAMING.includes(test);
  const kept = isKept ? Object.values(before.values).flat() : [];
  const isSingle = test === 'is' || field.kind === 'boolean';
  return { field, test, values: kept.length > 0 ? { [param]: isSingle ? kept[0] : kept } : {} };
}

/** Without blanks and repeats, and a list of one as that value, which is how the usual filters hold it. */
function tidied(values: FilterValues): FilterValues {
  const entries = Object.entries(values).flatMap(([param, value]) => {
    const all = [...new Set([value].flat().filter((one) => !isEmpty(one)))];
    return all.length > 0 ? [[param, all.length === 1 ? all[0] : all] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Asks one thing about any field. Nothing changes in the list until it is applied. */
export default function ConditionDialog({ edited, values, onChange, onClose }: ConditionDialogProps): ReactNode {
  const { entity, parent } = useScreen();
  const held = useSignal(rights);
  const [draft, setDraft] = useState(edited);
  const [isSubmitted, setSubmitted] = useState(false);
  const form = useMemo(() => ({ isSubmitted }), [isSubmitted]);
  const offered = entity.fields.filter(
    (field) => field.name !== parent?.field && !field.opaque && testsOf(entity, field, held).length > 0,
  );
  const fields = [...offered.filter(({ implied }) => !implied), ...offered.filter(({ implied }) => implied)];
  // An address can ask more than is offered here.
  const tests = draft ? [...new Set([...testsOf(entity, draft.field, held), draft.test])] : [];
  const asked = tidied(draft?.values ?? {});
  const isBlank = Object.keys(asked).length === 0;
  const taken = draft
    ? parametersOf(draft.field, draft.test).filter((param) => !(param in (edited?.values ?? {})))
    : [];
  const replaced = conditionsIn(entity, values).find((other) => taken.some((param) => param in other.values));

  const restart = (next?: Condition): void => {
    setDraft(next);
    setSubmitted(false);
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    setSubmitted(true);
    if (isBlank || Object.values(asked).flat().includes(UNREADABLE)) return;
    onChange({ ...without({ ...edited?.values, ...replaced?.values }), ...asked });
    onClose();
  };

  return (
    <Modal title={t(edited ? 'FILTER.CHANGE' : 'FILTER.ADD')} width="xs" onClose={onClose}>
      <Box component="form" noValidate onSubmit={submit} sx={{ display: 'contents' }}>
        <FormContent>
          <Autocomplete
            {...autocompleteTexts()}
            autoHighlight
            options={draft && !fields.includes(draft.field) ? [...fields, draft.field] : fields}
            value={draft?.field ?? null}
            getOptionKey={({ name }) => name}
            getOptionLabel={(field) => filterLabel(entity, field)}
            onChange={(_event, field) =>
              restart(field ? started(field, testsOf(entity, field, held)[0] ?? 'is') : undefined)
            }
            renderInput={(params) => (
              <TextField {...params} size="small" label={t('FILTER.FIELD')} autoFocus={!edited} />
            )}
          />
          {draft && (
            <>
              <TextField
                select
                label={t('FILTER.CONDITION')}
                value={draft.test}
                onChange={({ target }) => restart(started(draft.field, target.value as Test, draft))}
              >
                {tests.map((test) => (
                  <MenuItem key={test} value={test}>
                    {testLabel(draft.field, test)}
                  </MenuItem>
                ))}
              </TextField>
              <FilterForm value={form}>
                <Operands
                  key={`${draft.field.name} ${draft.test}`}
                  {...draft}
                  onChange={(changed) => setDraft((now) => now && { ...now, values: { ...now.values, ...changed } })}
                />
              </FilterForm>
            </>
          )}
          {isSubmitted && isBlank && <Alert severity="error">{t('FILTER.NEEDS_VALUE')}</Alert>}
          {replaced?.field && (
            <Alert severity="info" role="status">
              {t('FILTER.REPLACES')} <ConditionText entity={entity} condition={replaced} />
            </Alert>
          )}
        </FormContent>
        <FormActions submitLabel={t('FILTER.APPLY')} disabled={!draft} onAbort={onClose} />
      </Box>
    </Modal>
  );
}
