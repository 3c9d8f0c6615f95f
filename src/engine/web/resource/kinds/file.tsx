import { Box, Button, FormControl, FormHelperText, FormLabel } from '@mui/material';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { formatBytes } from '../../i18n/format';
import { HiddenFileInput } from '../../ui/HiddenFileInput';
import { mayBeImage } from '../../ui/image-file';
import { toast } from '../../ui/toast';
import { useObjectUrl } from '../../ui/use-object-url';
import { fileInfoOf } from './cells';
import { acceptOf, labelledFor } from './file-types';
import { editor, type Editor, type InputProps } from './kind';
import { SoundPlayer } from './Player';
import { frameOf } from './text-field';

const CropDialog = lazy(async () => ({ default: (await import('../../ui/CropDialog')).CropDialog }));

/** A file that was just chosen, the URL of the stored one, or none. */
type Draft = File | string | null;

interface PickerProps extends InputProps<Draft> {
  accept?: string;
  onPick?(file: File): void;
  preview?(url: string): ReactNode;
}

function FilePicker({ accept, onPick, preview, ...props }: PickerProps): ReactNode {
  const { field, label, value, record, original, onChange } = props;
  const { name, error, helperText, required, disabled } = frameOf(props);
  const input = useRef<HTMLInputElement>(null);
  const url = useObjectUrl(value);
  const info = value instanceof File ? value : value && fileInfoOf(field, record ?? original);
  return (
    <FormControl component="fieldset" error={error} required={required} disabled={disabled} sx={{ minWidth: 0 }}>
      <FormLabel component="legend" sx={{ mb: 1, fontSize: 14 }}>
        {label}
      </FormLabel>
      {url && preview?.(url)}
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 1,
          mt: url && preview ? 1 : 0,
          overflowWrap: 'anywhere',
        }}
      >
        <Button variant="outlined" size="small" disabled={disabled} onClick={() => input.current?.click()}>
          {t(value ? 'FIELD.REPLACE_FILE' : 'FIELD.CHOOSE_FILE')}
        </Button>
        {value && (
          <Button size="small" color="inherit" disabled={disabled} onClick={() => onChange(null)}>
            {t('ACTION.REMOVE')}
          </Button>
        )}
        {info && (
          <small className="muted">
            {info.name} ({formatBytes(info.size)})
          </small>
        )}
      </Box>
      <HiddenFileInput
        ref={input}
        name={name}
        accept={accept ?? acceptOf(field)}
        onPick={([chosen]) => chosen && (onPick ?? onChange)(labelledFor(field, chosen))}
      />
      {helperText && <FormHelperText sx={{ mx: 0 }}>{helperText}</FormHelperText>}
    </FormControl>
  );
}

function ImageInput(props: InputProps<Draft>): ReactNode {
  const { field, label, onChange } = props;
  const [uncropped, setUncropped] = useState<File>();
  const pick = (chosen: File): void =>
    mayBeImage(chosen) ? setUncropped(chosen) : toast('error', t('TOASTER.SELECT_IMAGE_ONLY'));
  const done = (cropped?: File): void => {
    setUncropped(undefined);
    if (cropped) onChange(cropped);
  };
  return (
    <>
      <FilePicker
        {...props}
        accept="image/*,.heic,.heif"
        onPick={pick}
        preview={(url) => <img className="preview small" src={url} alt={label} />}
      />
      <Suspense>
        {uncropped && (
          <CropDialog file={uncropped} aspect={field.aspect ?? 1} maxBytes={field.maxBytes ?? 0} onDone={done} />
        )}
      </Suspense>
    </>
  );
}

const uploading = (Input: Editor<Draft>['Input']): Editor<unknown> =>
  editor<Draft>({ Input, toDraft: (value) => (value as Draft) ?? null, fromDraft: (draft) => draft });

export const image = uploading(ImageInput);

export const video = uploading((props) => (
  <FilePicker
    {...props}
    preview={(url) => <video className="preview" src={url} controls preload="metadata" aria-label={props.label} />}
  />
));

export const audio = uploading((props) => (
  <FilePicker {...props} preview={(url) => <SoundPlayer url={url} name={props.label} />} />
));

export const file = uploading(FilePicker);
