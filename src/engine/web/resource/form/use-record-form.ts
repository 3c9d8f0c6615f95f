import { useRef, useState } from 'react';
import { useAugmentedForm, useDataProvider } from 'react-admin';
import type { UseFormReturn } from 'react-hook-form';
import type { Field } from '../../../contract/catalog';
import { isAbort, isOutage, isStale } from '../../data/api-error';
import { isOutcomeUnknown } from '../../data/attempts';
import type { Action } from '../../data/use-action';
import { t } from '../../i18n';
import { toast } from '../../ui/toast';
import { useUnsavedGuard } from '../../ui/unsaved';
import { overridesOf } from '../customize';
import type { Shown } from '../kinds/kind';
import { nameOf } from '../record-name';
import { useScreen } from '../screen';
import { useRefresh } from '../use-refresh';
import { formValueOf, formValuesOf, isSameValue, type FormValues } from './drafts';
import { useConflict, type ConflictState } from './use-conflict';
import { useFormFields } from './use-form-fields';
import { useRecordSender, type Upload } from './use-record-sender';
import { showFailure, useSubmit } from './use-submit';

export interface RecordFormState extends Omit<ConflictState, 'compare'> {
  form: UseFormReturn<FormValues>;
  fields: Field[];
  /** The record that the next save builds on. */
  basis?: Shown;
  action: Action;
  maySave: boolean;
  /** The last save met an outage, so another try may go through. */
  mayRetry: boolean;
  upload?: Upload;
  reset(): void;
}

/** react-admin would reset the form whenever its record changes. */
const NO_RECORD = {};

/** The record is taken once, at opening: nothing that is fetched later can overwrite what is being typed. */
export function useRecordForm(
  opened: Shown | undefined,
  template: Shown | undefined,
  onSaved: () => void,
): RecordFormState {
  const { entity } = useScreen();
  const [dataProvider, refresh, fields] = [useDataProvider(), useRefresh(), useFormFields()];
  const [basis, setBasis] = useState(opened);
  const [mayRetry, setMayRetry] = useState(false);
  const [defaultValues] = useState(() => formValuesOf(fields, template));
  const { form } = useAugmentedForm({
    mode: 'onChange',
    defaultValues,
    record: NO_RECORD,
    disableInvalidFormNotification: true,
  });
  const { conflict, compare, decide, settle } = useConflict(form, fields);
  const { send, upload } = useRecordSender(fields);
  const isUndecided = conflict?.isSettled === false;

  const isSaved = useRef(false);
  const editedFrom = (held: FormValues): Field[] =>
    fields.filter(({ name }) => !isSameValue(form.getValues(name), held[name]));
  useUnsavedGuard(() => !isSaved.current && editedFrom(formValuesOf(fields, basis)).length > 0);

  /** The saves whose answers were lost. Any of them may have been stored. */
  const unanswered = useRef<FormValues[]>([]);

  function finish(saved: Shown): void {
    isSaved.current = true;
    toast('success', t(opened ? 'RECORD.UPDATED' : 'RECORD.CREATED', { name: nameOf(entity, saved) }));
    onSaved();
    refresh();
    overridesOf(entity).afterSave?.(saved, opened);
  }

  /** An earlier try made the record, so what was edited since goes into that one. */
  async function amend(created: Shown, held: FormValues): Promise<Shown | undefined> {
    const edited = new Set(unanswered.current.flatMap(editedFrom));
    if (edited.size === 0) return created;
    setBasis(created);
    const edits = Object.fromEntries([...edited].map(({ name }) => [name, held[name]]));
    const amended = { ...formValuesOf(fields, created), ...edits };
    form.reset(amended);
    return (await send(amended, created))?.saved;
  }

  async function save(held: FormValues): Promise<void> {
    if (isUndecided) return;
    const sent = await send(held, basis);
    const saved = sent?.isReplayed && !basis ? await amend(sent.saved, held) : sent?.saved;
    if (saved) finish(saved);
  }

  async function rebase(read: Shown): Promise<void> {
    const { data: theirs } = await dataProvider.getOne<Shown>(entity.name, { id: read.id });
    const holdsMine = (field: Field): boolean => isSameValue(form.getValues(field.name), formValueOf(field, theirs));
    // The other save was this form's own.
    if (unanswered.current.length > 0 && editedFrom(formValuesOf(fields, read)).every(holdsMine)) return finish(theirs);
    compare(read, theirs);
    setBasis(theirs);
  }

  async function explain(error: unknown): Promise<void> {
    setMayRetry(isOutage(error));
    if (isOutcomeUnknown(error)) unanswered.current.push({ ...form.getValues() });
    if (isAbort(error)) toast('info', t('FORM.UPLOAD_CANCELLED'));
    else if (basis && isStale(error)) await rebase(basis);
    else showFailure(form, fields, error);
  }

  const action = useSubmit(form, fields, save, explain);
  const reset = (): void => {
    form.reset(formValuesOf(fields, basis));
    settle();
  };
  const maySave = !action.isPending && !isUndecided;
  return { form, fields, basis, conflict, decide, settle, action, maySave, mayRetry, upload, reset };
}
