import { useEffect, useRef, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { findField, type Field } from '../../../contract/catalog';
import { ApiError, isAbort, isOutage } from '../../data/api-error';
import { issueText, toastError } from '../../data/errors';
import { t } from '../../i18n';
import { toast } from '../../ui/toast';
import { useUnsavedGuard } from '../../ui/unsaved';
import { overridesOf } from '../customize';
import type { Shown } from '../kinds/kind';
import { nameOf } from '../record-name';
import { useScreen } from '../screen';
import { useRefresh } from '../use-refresh';
import { differsBetween, draftOf, isSameDraft, valuesToSend, type Drafts } from './drafts';
import { useFormFields } from './use-form-fields';

export interface RecordFormState {
  form: UseFormReturn<Drafts>;
  fields: Field[];
  /** The record that the next save builds on. */
  basis?: Shown;
  /** The fields that somebody else changed while this form was open. */
  conflicts?: Field[];
  /** The last save met an outage, so another try may go through. */
  mayRetry: boolean;
  upload?: { sent: number; cancel(): void };
  save(drafts: Drafts): Promise<void>;
  reset(): void;
}

/** The record is taken once, at opening: nothing that is fetched later can overwrite what is being typed. */
export function useRecordForm(
  opened: Shown | undefined,
  template: Shown | undefined,
  onSaved: () => void,
): RecordFormState {
  const { entity, parent } = useScreen();
  const [dataProvider, refresh] = [useDataProvider(), useRefresh()];
  const [basis, setBasis] = useState(opened);
  const [conflicts, setConflicts] = useState<Field[]>();
  const [mayRetry, setMayRetry] = useState(false);
  const [upload, setUpload] = useState<RecordFormState['upload']>();
  const fields = useFormFields();
  const draftsOf = (record: Shown | undefined): Drafts =>
    Object.fromEntries(fields.map((field) => [field.name, draftOf(field, record)]));
  const form = useForm<Drafts>({ mode: 'onChange', defaultValues: draftsOf(template) });
  const isMine = (field: Field): boolean => !isSameDraft(form.getValues(field.name), draftOf(field, basis));

  const isSaved = useRef(false);
  const sending = useRef<AbortController>(undefined);
  useUnsavedGuard(() => !isSaved.current && fields.some(isMine));
  useEffect(() => () => sending.current?.abort(), []);

  async function send(drafts: Drafts): Promise<Shown | undefined> {
    const controller = (sending.current = new AbortController());
    const meta = {
      signal: controller.signal,
      onProgress: (sent: number) => setUpload({ sent, cancel: () => controller.abort() }),
    };
    const isOneOfMany = findField(entity, parent?.field ?? '')?.kind === 'references';
    const values = {
      ...valuesToSend(fields, drafts, basis),
      ...(parent && !basis && { [parent.field]: isOneOfMany ? [parent.id] : parent.id }),
    };
    const data = (await overridesOf(entity).beforeSave?.(values, basis)) ?? values;
    if (!data) return undefined;
    const { createUnderParent } = overridesOf(entity);
    if (!basis && parent && createUnderParent) return createUnderParent(data);
    if (!basis) return (await dataProvider.create<Shown>(entity.name, { data, meta })).data;
    return (
      await dataProvider.update<Shown>(entity.name, {
        id: basis.id,
        data: { ...data, updatedAt: basis.updatedAt },
        previousData: basis,
        meta,
      })
    ).data;
  }

  /** Takes their values for the fields that were not touched here, and keeps what was typed in the rest. */
  async function rebase(before: Shown): Promise<void> {
    const { data: theirs } = await dataProvider.getOne<Shown>(entity.name, { id: before.id });
    for (const field of fields) if (!isMine(field)) form.setValue(field.name, draftOf(field, theirs));
    setConflicts(fields.filter((field) => differsBetween(field, before, theirs)));
    setBasis(theirs);
  }

  async function explain(error: unknown): Promise<void> {
    if (isAbort(error)) return toast('info', t('FORM.UPLOAD_CANCELLED'));
    if (!(error instanceof ApiError)) return toastError(error);
    if (basis && error.message === 'CHANGED_MEANWHILE') return rebase(basis).catch(toastError);
    const elsewhere = error.issues.filter((issue) => {
      const field = findField(entity, issue.param ?? '');
      const isShown = field !== undefined && fields.includes(field);
      if (isShown) form.setError(field.name, { message: issueText(issue) });
      return !isShown;
    });
    if (elsewhere.length > 0) toastError(new ApiError(error.status, elsewhere, error.requestId));
  }

  async function save(drafts: Drafts): Promise<void> {
    try {
      const saved = await send(drafts);
      if (!saved) return;
      isSaved.current = true;
      toast('success', t(basis ? 'RECORD.UPDATED' : 'RECORD.CREATED', { name: nameOf(entity, saved) }));
      onSaved();
      refresh();
      overridesOf(entity).afterSave?.(saved, basis);
    } catch (error) {
      setMayRetry(isOutage(error));
      await explain(error);
    } finally {
      setUpload(undefined);
    }
  }

  return { form, fields, basis, conflicts, mayRetry, upload, save, reset: () => form.reset(draftsOf(basis)) };
}
