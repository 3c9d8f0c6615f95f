import { Button, TextField } from '@mui/material';
import {
  chooseLanguage,
  entityNamed,
  FieldInput,
  findField,
  FormFrame,
  formValueOf,
  formValuesOf,
  hasStatus,
  isSameValue,
  recordCall,
  renewSession,
  showFailure,
  t,
  toast,
  useSubmit,
  useUnsavedGuard,
  valuesToSend,
  type Field,
  type FormValues,
  type Language,
  type Shown,
} from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';

const USER = entityNamed('user');
const FIELDS = ['firstName', 'lastName', 'phoneNumber', 'language', 'avatar'].flatMap(
  (name) => findField(USER, name) ?? [],
);

export function ProfileForm({ opened }: { opened: Shown }): ReactNode {
  const [record, setRecord] = useState(opened);
  const form = useForm<FormValues>({ mode: 'onChange', defaultValues: formValuesOf(FIELDS, opened) });
  const changed = (): Field[] =>
    FIELDS.filter((field) => !isSameValue(form.getValues(field.name), formValueOf(field, record)));
  useUnsavedGuard(() => changed().length > 0);
  const saving = useSubmit(form, FIELDS, save, (error) =>
    hasStatus(error, 0) ? toast('error', t('TOASTER.USER_E_FAIL')) : showFailure(form, FIELDS, error),
  );

  async function save(held: FormValues): Promise<void> {
    // The other fields may have been changed elsewhere since this form was filled.
    const values = valuesToSend(changed(), held, record);
    const answer = await recordCall(USER, 'update', record.id, values);
    const saved = (answer?.id ? answer : { ...record, ...values }) as Shown;
    setRecord(saved);
    form.reset(formValuesOf(FIELDS, saved));
    await renewSession().catch(() => undefined);
    if (saved.language && saved.language !== record.language) await chooseLanguage(saved.language as Language);
    toast('success', t('PERSONAL.SAVED'));
  }

  return (
    <FormFrame form={form} action={saving} sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.5 }}>
      <TextField label={t('LOGIN.EMAIL')} value={record.email} slotProps={{ htmlInput: { readOnly: true } }} />
      {FIELDS.map((field) => (
        <FieldInput key={field.name} entity={USER} field={field} record={record} />
      ))}
      <Button type="submit" variant="contained" disabled={saving.isPending} sx={{ justifySelf: 'end' }}>
        {t('ACTION.SAVE')}
      </Button>
    </FormFrame>
  );
}
