import { Box, Button, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { findField, type Language } from '../../../contract/catalog';
import { entityNamed } from '../../../contract/entities';
import { ApiError, hasStatus } from '../../data/api-error';
import { issueText, toastError } from '../../data/errors';
import { renewSession } from '../../data/logins';
import { recordCall } from '../../data/records';
import { chooseLanguage, t } from '../../i18n';
import { draftOf, isSameDraft, valuesToSend, type Drafts } from '../../resource/form/drafts';
import { FieldInput } from '../../resource/form/FieldInput';
import { useLeaveGuard } from '../../resource/form/use-leave-guard';
import type { Shown } from '../../resource/kinds/kind';
import { toast } from '../../ui/toast';

const USER = entityNamed('user');
const FIELDS = ['firstName', 'lastName', 'phoneNumber', 'language', 'avatar'].flatMap(
  (name) => findField(USER, name) ?? [],
);

const draftsOf = (record: Shown): Drafts =>
  Object.fromEntries(FIELDS.map((field) => [field.name, draftOf(field, record)]));

export function ProfileForm({ opened }: { opened: Shown }): ReactNode {
  const [record, setRecord] = useState(opened);
  const form = useForm<Drafts>({ mode: 'onChange', defaultValues: draftsOf(opened) });
  useLeaveGuard(() => FIELDS.some((field) => !isSameDraft(form.getValues(field.name), draftOf(field, record))));

  function explain(error: unknown): void {
    const own =
      error instanceof ApiError ? error.issues.filter(({ param }) => FIELDS.some(({ name }) => name === param)) : [];
    for (const issue of own) form.setError(issue.param as string, { message: issueText(issue) });
    if (hasStatus(error, 0)) toast('error', t('TOASTER.USER_E_FAIL'));
    else if (own.length === 0) toastError(error);
  }

  async function save(drafts: Drafts): Promise<void> {
    const values = valuesToSend(FIELDS, drafts, record);
    const answer = await recordCall(USER, 'update', record.id, values);
    const saved = (answer?.id ? answer : { ...record, ...values }) as Shown;
    setRecord(saved);
    form.reset(draftsOf(saved));
    await renewSession().catch(() => undefined);
    if (saved.language && saved.language !== record.language) await chooseLanguage(saved.language as Language);
    toast('success', t('PERSONAL.SAVED'));
  }

  return (
    <FormProvider {...form}>
      <Box
        component="form"
        noValidate
        sx={{ display: 'grid', gap: 2.5 }}
        onSubmit={(event) => void form.handleSubmit((drafts) => save(drafts).catch(explain))(event)}
      >
        <TextField label={t('LOGIN.EMAIL')} value={record.email} slotProps={{ htmlInput: { readOnly: true } }} />
        {FIELDS.map((field) => (
          <FieldInput key={field.name} entity={USER} field={field} record={record} />
        ))}
        <Button type="submit" variant="contained" disabled={form.formState.isSubmitting} sx={{ justifySelf: 'end' }}>
          {t('ACTION.SAVE')}
        </Button>
      </Box>
    </FormProvider>
  );
}
