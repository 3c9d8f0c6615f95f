import { Alert, Button, DialogActions } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../i18n';
import { HiddenFileInput } from '../../ui/HiddenFileInput';
import { Modal } from '../../ui/Modal';
import { useGuardedClose, useUnsavedGuard } from '../../ui/unsaved';
import { formValuesOf, type FormValues } from '../form/drafts';
import { FieldInput } from '../form/FieldInput';
import { FormContent, FormFrame } from '../form/FormFrame';
import { useSubmit } from '../form/use-submit';
import { acceptOf } from '../kinds/file-types';
import { useScreen } from '../screen';
import type { Entry } from './entries';
import { FileRow } from './FileRow';
import type { Intake } from './intake';
import './many-files.css';
import { useUploads } from './use-uploads';

/** Each is drawn with its picture, and all must stay in sight until they are done. */
const MAX_FILES = 200;

interface FilesDialogProps {
  intake: Intake;
  files: File[];
  onAdd(files: File[]): void;
  onClose(): void;
}

function Chooser({ intake, onAdd }: Pick<FilesDialogProps, 'intake' | 'onAdd'>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const accept = intake.media.map((field) => (field.kind === 'image' ? 'image/*,.heic,.heif' : acceptOf(field)));
  return (
    <div className="file-chooser">
      <Button autoFocus variant="outlined" size="small" onClick={() => input.current?.click()}>
        {t('FILES.CHOOSE')}
      </Button>
      <span className="muted">
        {t('FILES.HINT')} {intake.media.some(({ kind }) => kind === 'image') && t('FILES.KEEPS_SHAPE')}
      </span>
      <HiddenFileInput ref={input} multiple accept={accept.join()} onPick={onAdd} />
    </div>
  );
}

function Uploads({ intake, files, onAdd, onClose }: FilesDialogProps): ReactNode {
  const { entity } = useScreen();
  const { entries, progress, change, start } = useUploads(intake, files.slice(0, MAX_FILES));
  const [defaultValues] = useState(() => formValuesOf(intake.shared, undefined));
  const form = useForm<FormValues>({ mode: 'onChange', defaultValues });
  const inState = (...states: Entry['state'][]): Entry[] =>
    entries.filter(({ state, field }) => field && states.includes(state));
  // New files go first, so that adding some does not send a refused one again unasked.
  const due = inState('new').length > 0 ? inState('new') : inState('failed');
  const action = useSubmit(form, intake.shared, async (shared) => start(due, shared));
  const retry = (entry: Entry): void => void form.handleSubmit((shared) => start([entry], shared))();
  useUnsavedGuard(inState('new', 'waiting', 'sending').length > 0);
  const close = useGuardedClose(onClose);

  const done = inState('done').length;
  const refused = entries.filter(({ state }) => state === 'failed').length;
  const isBusy = inState('waiting', 'sending').length > 0;
  return (
    <FormFrame form={form} action={action}>
      <FormContent>
        <Chooser intake={intake} onAdd={onAdd} />
        {files.length > MAX_FILES && (
          <Alert severity="warning">{t('FILES.TOO_MANY', { max: MAX_FILES, count: files.length - MAX_FILES })}</Alert>
        )}
        <fieldset className="file-shared" disabled={isBusy} inert={isBusy}>
          {intake.shared.map((field) => (
            <FieldInput key={field.name} entity={entity} field={field} />
          ))}
        </fieldset>
        {entries.length > 0 && (
          <ul className="file-rows">
            {entries.map((entry) => (
              <FileRow
                key={entry.key}
                entry={entry}
                title={intake.title}
                namesField={intake.media.filter(({ kind }) => kind === entry.field?.kind).length > 1}
                progress={progress}
                onChange={(changed) => change(entry.key, changed)}
                onRetry={() => retry(entry)}
              />
            ))}
          </ul>
        )}
      </FormContent>
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <span role="status" className="file-total">
          {(isBusy || done + refused > 0) && t('BULK.DONE', { done, total: entries.length })}
          {refused > 0 && ` ${t('BULK.REFUSED', { count: refused })}`}
        </span>
        <Button onClick={close}>{t('ACTION.CLOSE')}</Button>
        {due.length > 0 && (
          <Button type="submit" variant="contained">
            {t(due[0]?.state === 'new' ? 'FILES.UPLOAD' : 'FILES.RETRY', { smart_count: due.length })}
          </Button>
        )}
      </DialogActions>
    </FormFrame>
  );
}

export default function FilesDialog(props: FilesDialogProps): ReactNode {
  return (
    <Modal title={t('FILES.ADD')} onClose={props.onClose}>
      <Uploads {...props} />
    </Modal>
  );
}
