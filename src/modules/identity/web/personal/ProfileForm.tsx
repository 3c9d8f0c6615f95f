import { Button, TextField } from '@mui/material';
import { chooseLanguage, draftOf, entityNamed, FieldInput, findField, FormFrame, hasStatus, isSameDraft, recordCall, renewSession, showFailure, t, toast, useSubmit, useUnsavedGuard, valuesToSend, type Drafts, type Field, type Language, type Shown } from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';

const USER = entityNamed('user');
const FIELDS = ['firstName', 'lastName', 'phoneNumber', 'language', 'avatar'].flatMap(
  (name) => findField(USER, name) ?? [],
);

const draftsOf = (record: Shown): Drafts =>
  Object.fromEntries(FIELDS.map((field) => [field.name, draftOf(field, record)]));

export function ProfileForm({ opened }: { opened: Shown }): ReactNode {
  const [record, setRecord] = useState(opened);
  const form = useForm<Drafts>({ mode: 'onChange', defaultValues: draftsOf(opened) });
  const changed = (): Field[] =>
    FIELDS.filter((field) => !isSameDraft(form.getValues(field.name), draftOf(field, record)));
  useUnsavedGuard(() => changed().length > 0);
  const saving = useSubmit(form, FIELDS, save, (error) =>
    hasStatus(error, 0) ? toast('error', t('TOASTER.USER_E_FAIL')) : showFailure(form, FIELDS, error),
  );

  async function save(drafts: Drafts): Promise<void> {
    // The other fields may have been changed elsewhere since this form was filled.
    const values = valuesToSend(changed(), drafts, record);
    const answer = await recordCall(USER, 'update', record.id, values);
    const saved = (answer?.id ? answer : { ...record, ...values }) as Shown;
    setRecord(saved);
    form.reset(draftsOf(saved));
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
