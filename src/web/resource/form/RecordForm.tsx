import { Alert, Box, Button, DialogContent, LinearProgress } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { t } from '../../i18n';
import { FormActions } from '../../ui/FormActions';
import type { Shown } from '../kinds/kind';
import { useScreen } from '../screen';
import { Conflicts } from './Conflicts';
import { FieldInput } from './FieldInput';
import { useRecordForm, type RecordFormState } from './use-record-form';

export function UploadProgress({ sent, cancel }: NonNullable<RecordFormState['upload']>): ReactNode {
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
  const { form, fields, basis, conflicts, mayRetry, upload, save, reset } = useRecordForm(record, template, onClose);
  const { isSubmitting, submitCount } = form.formState;
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(), [submitCount]);
  return (
    <FormProvider {...form}>
      <Box
        component="form"
        ref={element}
        noValidate
        onSubmit={(event) => void form.handleSubmit(save)(event)}
        sx={{ display: 'contents' }}
      >
        <DialogContent
          sx={{
            display: 'grid',
            alignContent: 'start',
            gridAutoRows: 'max-content',
            gridTemplateColumns: 'minmax(0, 1fr)',
            gap: 2.25,
            pt: 1,
          }}
        >
          {conflicts && basis && <Conflicts key={String(basis.updatedAt)} fields={conflicts} theirs={basis} />}
          {fields.map((field, index) => (
            <FieldInput key={field.name} entity={entity} field={field} record={basis} autoFocus={index === 0} />
          ))}
        </DialogContent>
        {mayRetry && <RetryOffer disabled={isSubmitting} />}
        {upload && <UploadProgress {...upload} />}
        <FormActions disabled={isSubmitting} onAbort={onClose} onReset={basis && reset} />
      </Box>
    </FormProvider>
  );
}
