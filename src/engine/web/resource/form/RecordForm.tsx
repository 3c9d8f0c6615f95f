import { Alert, Box, Button, LinearProgress } from '@mui/material';
import { Fragment, useState, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { labelOf, t } from '../../i18n';
import { FormActions } from '../../ui/FormActions';
import type { Shown } from '../kinds/kind';
import { useSaveAndNext } from '../list/use-save-and-next';
import { useScreen } from '../screen';
import { Conflicts } from './Conflicts';
import { FormContent, FormFrame } from './FormFrame';
import { InputInLanguages } from './InputInLanguages';
import { inSections } from './sections';
import { useRecordForm } from './use-record-form';
import type { Upload } from './use-record-sender';

export function UploadProgress({ sent, cancel }: Upload): ReactNode {
  const text = t('FORM.UPLOADING', { percent: Math.round(sent * 100) });
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, px: 3, pt: 1 }}>
      <LinearProgress variant="determinate" value={sent * 100} aria-label={text} sx={{ flex: '1 1 100px' }} />
      <small>{text}</small>
      {sent < 1 && (
        <Button size="small" onClick={cancel}>
          {t('FORM.CANCEL_UPLOAD')}
        </Button>
      )}
    </Box>
  );
}

function RetryOffer({ disabled }: { disabled: boolean }): ReactNode {
  const retry = (
    <Button type="submit" color="inherit" size="small" disabled={disabled}>
      {t('ACTION.RETRY')}
    </Button>
  );
  return (
    <Alert severity="warning" role="status" action={retry} sx={{ mx: 3, mt: 1, flex: 'none', alignItems: 'center' }}>
      {t('FAULT.NOT_SAVED')}
    </Alert>
  );
}

interface RecordFormProps {
  record?: Shown;
  /** What the form starts with. */
  template?: Shown;
  onClose(): void;
}

/** One form serves create and edit. */
export function RecordForm({ record, template = record, onClose }: RecordFormProps): ReactNode {
  const { entity } = useScreen();
  const { onSaved, saveAndNext } = useSaveAndNext(record, onClose);
  const { form, fields, basis, conflict, decide, settle, action, maySave, mayRetry, upload, reset } = useRecordForm(
    record,
    template,
    onSaved,
  );
  // An input may show text that is not in the form, such as a name that was never picked. Reset starts it anew.
  const [resets, setResets] = useState(0);
  const startOver = (): void => {
    reset();
    setResets(resets + 1);
  };
  const sections = inSections(entity, fields);
  const inputsOf = (some: Field[]): ReactNode =>
    some.map((field) => (
      <InputInLanguages
        among={fields}
        key={`${field.name} ${resets}`}
        entity={entity}
        field={field}
        record={basis}
        original={template}
        autoFocus={field === sections[0]?.fields[0] && resets === 0}
      />
    ));
  return (
    <FormFrame form={form} action={action}>
      <FormContent>
        {conflict && (
          <Conflicts key={String(conflict.theirs.updatedAt)} conflict={conflict} decide={decide} settle={settle} />
        )}
        {sections.map(({ label, fields: some }) =>
          label ? (
            <section key={label.en} className="form-section" role="group" aria-label={labelOf(label)}>
              <h3>{labelOf(label)}</h3>
              {inputsOf(some)}
            </section>
          ) : (
            <Fragment key="">{inputsOf(some)}</Fragment>
          ),
        )}
      </FormContent>
      {mayRetry && <RetryOffer disabled={!maySave} />}
      {upload && <UploadProgress {...upload} />}
      <FormActions disabled={!maySave} isLocked={action.isPending} onAbort={onClose} onReset={basis && startOver}>
        {saveAndNext(!maySave)}
      </FormActions>
    </FormFrame>
  );
}
