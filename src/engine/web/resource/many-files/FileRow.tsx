import { Button, LinearProgress, TextField } from '@mui/material';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { labelOf, t } from '../../i18n';
import { formatBytes } from '../../i18n/format';
import { Glyph } from '../../ui/Glyph';
import { useObjectUrl } from '../../ui/use-object-url';
import type { Upload } from '../form/use-record-sender';
import type { Entry } from './entries';

const CropDialog = lazy(async () => ({ default: (await import('../../ui/CropDialog')).CropDialog }));

interface FileRowProps {
  entry: Entry;
  title?: Field;
  /** Several fields take such a file, so the line says which one gets it. */
  namesField: boolean;
  progress?: Upload;
  onChange(changed: Partial<Entry>): void;
  onRetry(): void;
}

function Preview({ entry: { field, file, cropped } }: Pick<FileRowProps, 'entry'>): ReactNode {
  const url = useObjectUrl(field?.kind === 'image' ? (cropped ?? file) : undefined);
  const [broken, setBroken] = useState<string>();
  if (url && url !== broken) return <img src={url} alt="" loading="lazy" onError={() => setBroken(url)} />;
  return <Glyph name={field && !url ? 'play' : 'eyeOff'} />;
}

function Status({ entry: { state, problem, file }, progress }: Pick<FileRowProps, 'entry' | 'progress'>): ReactNode {
  if (state === 'failed')
    return (
      <span className="file-problem" role="alert">
        {problem}
      </span>
    );
  if (state === 'done')
    return (
      <span className="file-done">
        <Glyph name="check" size={15} /> {t('FILES.DONE')}
      </span>
    );
  if (state !== 'sending') return state === 'waiting' && <span className="muted">{t('FILES.WAITING')}</span>;
  const percent = Math.round((progress?.sent ?? 0) * 100);
  return (
    <>
      <span>{t('FORM.UPLOADING', { percent })}</span>
      <LinearProgress variant="determinate" value={percent} aria-label={file.name} />
    </>
  );
}

export function FileRow({ entry, title, namesField, progress, onChange, onRetry }: FileRowProps): ReactNode {
  const { file, field, state } = entry;
  const [isCropping, setCropping] = useState(false);
  const isOpen = state === 'new' || state === 'failed';
  const about = (action: string): string => t('LIST.ACTION_ON', { action, name: file.name });
  const action = (key: string, onClick: () => void): ReactNode => (
    <Button size="small" aria-label={about(t(key))} onClick={onClick}>
      {t(key)}
    </Button>
  );
  return (
    <li className="file-row">
      <span className="file-preview">
        <Preview entry={entry} />
      </span>
      <div className="file-facts">
        {title && field && (
          <TextField
            value={entry.title}
            autoComplete="off"
            disabled={!isOpen}
            slotProps={{ htmlInput: { 'aria-label': about(labelOf(title.label)) } }}
            onChange={({ target }) => onChange({ title: target.value })}
          />
        )}
        <span className="muted">
          {file.name} ({formatBytes(file.size)}){namesField && field && ` → ${labelOf(field.label)}`}
        </span>
        <Status entry={entry} progress={progress} />
      </div>
      <div className="file-actions">
        {isOpen && field?.kind === 'image' && action('CROP.CONFIRM', () => setCropping(true))}
        {state === 'failed' && field && action('ACTION.RETRY', onRetry)}
        {state === 'sending' && progress && progress.sent < 1 && action('ACTION.ABORT', progress.cancel)}
        {(isOpen || state === 'waiting') && (
          <button
            type="button"
            className="icon-button"
            aria-label={about(t('ACTION.REMOVE'))}
            onClick={() => onChange({ state: 'removed' })}
          >
            <Glyph name="close" />
          </button>
        )}
      </div>
      <Suspense>
        {isCropping && field && (
          <CropDialog
            file={file}
            aspect={field.aspect ?? 1}
            maxBytes={field.maxBytes ?? 0}
            onDone={(cropped) => {
              setCropping(false);
              if (cropped) onChange({ cropped });
            }}
          />
        )}
      </Suspense>
    </li>
  );
}
