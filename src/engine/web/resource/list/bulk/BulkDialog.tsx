import { Button, DialogActions, DialogContent, LinearProgress, MenuItem, TextField, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { useForm } from 'react-hook-form';
import { isFileField, type Field } from '../../../../contract/catalog';
import { useAction } from '../../../data/use-action';
import { labelOf, t } from '../../../i18n';
import { formatNumber } from '../../../i18n/format';
import { FormActions } from '../../../ui/FormActions';
import { Modal } from '../../../ui/Modal';
import { useUnsavedGuard } from '../../../ui/unsaved';
import { overridesOf } from '../../customize';
import { formValueOf, isSameValue, valuesToSend, type FormValues } from '../../form/drafts';
import { FieldInput } from '../../form/FieldInput';
import { FormContent, FormFrame } from '../../form/FormFrame';
import { useFormFields } from '../../form/use-form-fields';
import { useSubmit } from '../../form/use-submit';
import type { Shown } from '../../kinds/kind';
import { shownTitle } from '../../record-name';
import { useScreen } from '../../screen';
import { ScreenLink } from '../../ScreenLink';
import type { Publishing } from '../publish-actions';
import { PublishQuestion } from './PublishQuestion';
import { useBulk, type BulkRun } from './use-bulk';

const NAMED = 8;

type Values = Record<string, unknown>;

interface EditProps {
  /** Empty where they are not at hand. */
  records: Shown[];
  apply(values: Values): Promise<void>;
  onClose(): void;
}

interface DeleteProps {
  names: string;
  warning?: string;
  remove(): Promise<void>;
  onClose(): void;
}

export interface Picked {
  action: 'update' | 'delete';
  publishing?: Publishing;
  records: Shown[];
  warning?: string;
}

/** The chosen field starts blank. Beside it stands what all rows have in common, since its input may depend on that. */
function startingValues(fields: Field[], chosen: string, records: Shown[]): FormValues {
  const common = (field: Field): unknown => {
    const [first = null, ...others] = records.map((record) => formValueOf(field, record));
    return others.every((other) => isSameValue(other, first)) ? first : null;
  };
  return Object.fromEntries(
    fields.map((each) => [each.name, each.name === chosen ? formValueOf(each, undefined) : common(each)]),
  );
}

export function EditForm({ records, apply, onClose }: EditProps): ReactNode {
  const { entity } = useScreen();
  const fields = useFormFields().filter(
    (field) => !isFileField(field) && !field.immutable && !field.writeOnly && field.uniqueWithin?.length !== 0,
  );
  const [name, setName] = useState(fields[0]?.name ?? '');
  const field = fields.find((candidate) => candidate.name === name);
  const form = useForm<FormValues>({
    mode: 'onChange',
    defaultValues: startingValues(fields, name, records),
  });
  useUnsavedGuard(form.formState.isDirty);
  const action = useSubmit(form, fields, (held) => apply(valuesToSend([field as Field], held, undefined)));
  return (
    <FormFrame form={form} action={action}>
      <FormContent>
        <TextField
          select
          label={t('BULK.FIELD')}
          helperText={t('BULK.EDIT_HINT')}
          value={name}
          onChange={({ target }) => {
            form.reset(startingValues(fields, target.value, records));
            setName(target.value);
          }}
        >
          {fields.map((each) => (
            <MenuItem key={each.name} value={each.name}>
              {labelOf(each.label)}
            </MenuItem>
          ))}
        </TextField>
        {field && <FieldInput key={name} entity={entity} field={field} />}
      </FormContent>
      <FormActions disabled={!field} onAbort={onClose} />
    </FormFrame>
  );
}

export function DeleteQuestion({ names, warning, remove, onClose }: DeleteProps): ReactNode {
  const action = useAction(remove);
  return (
    <>
      <DialogContent>
        <Typography sx={{ mb: 1, fontWeight: 650, overflowWrap: 'anywhere' }}>{names}</Typography>
        <Typography color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
          {warning}
        </Typography>
      </DialogContent>
      <DialogActions>
        <Button autoFocus onClick={onClose}>
          {t('ACTION.ABORT')}
        </Button>
        <Button variant="contained" color="error" onClick={() => void action.run()}>
          {t('ACTION.OK')}
        </Button>
      </DialogActions>
    </>
  );
}

function Report({ run: { total, done, refused, isOver }, onClose }: { run: BulkRun; onClose(): void }): ReactNode {
  const { base } = useScreen();
  return (
    <>
      <DialogContent tabIndex={0}>
        <Typography role="status">
          {t('BULK.DONE', { done, total })} {refused.length > 0 && t('BULK.REFUSED', { count: refused.length })}
        </Typography>
        {!isOver && (
          <LinearProgress
            variant="determinate"
            value={((done + refused.length) * 100) / total}
            aria-label={t('SHELL.LOADING')}
            sx={{ mt: 1 }}
          />
        )}
        <ul>
          {refused.map(({ id, name, reason, isInUse }) => (
            <li key={id}>
              <strong>
                {isInUse ? (
                  <ScreenLink href={`${base}/${id}`} title={t('USAGE.SHOW')}>
                    {name}
                  </ScreenLink>
                ) : (
                  name
                )}
              </strong>
              : {reason}
            </li>
          ))}
        </ul>
      </DialogContent>
      <DialogActions>
        {isOver && (
          <Button autoFocus variant="contained" onClick={onClose}>
            {t('ACTION.CLOSE')}
          </Button>
        )}
      </DialogActions>
    </>
  );
}

/** A bulk action on the ticked rows. */
export default function BulkDialog({
  action,
  publishing,
  records,
  warning,
  onClose,
}: Picked & { onClose(): void }): ReactNode {
  const { entity } = useScreen();
  const dataProvider = useDataProvider();
  const { run, start } = useBulk(records);
  // One object for all rows, by which a `beforeSave` knows that it has asked about these values.
  const edit = (values: Values): Promise<void> =>
    start(async (record) => {
      const agreed = (await overridesOf(entity).beforeSave?.(values, record)) ?? values;
      if (!agreed) return false;
      const data = { ...agreed, updatedAt: record.updatedAt };
      return dataProvider.update(entity.name, { id: record.id, data, previousData: record });
    });
  const remove = (): Promise<void> => start(({ id }) => dataProvider.delete(entity.name, { id }));
  const named = records.slice(0, NAMED).map((record) => shownTitle(entity, record));
  const names = named.join(', ') + (records.length > NAMED ? '…' : '');
  const plainTitle = action === 'update' ? 'BULK.EDIT_TITLE' : 'BULK.DELETE_TITLE';
  const title = t(publishing ? `PUBLICATION.TITLE.${publishing}` : plainTitle, {
    smart_count: records.length,
    count: formatNumber(records.length),
  });
  return (
    <Modal title={title} onClose={() => run?.isOver !== false && onClose()}>
      {run ? (
        <Report run={run} onClose={onClose} />
      ) : publishing ? (
        <PublishQuestion publishing={publishing} apply={edit} onClose={onClose} />
      ) : action === 'update' ? (
        <EditForm records={records} apply={edit} onClose={onClose} />
      ) : (
        <DeleteQuestion names={names} warning={warning} remove={remove} onClose={onClose} />
      )}
    </Modal>
  );
}
