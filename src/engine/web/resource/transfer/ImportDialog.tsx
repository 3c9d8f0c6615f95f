import { Alert, Button, DialogActions, DialogContent, LinearProgress, TextField } from '@mui/material';
import { useRef, type DragEvent, type ReactNode } from 'react';
import { IMPORT_LIMITS } from '../../../contract/sheet/columns';
import { ApiError } from '../../data/api-error';
import { errorTexts } from '../../data/errors';
import { useAction } from '../../data/use-action';
import { labelOf, t } from '../../i18n';
import { formatBytes, formatNumber } from '../../i18n/format';
import { HiddenFileInput } from '../../ui/HiddenFileInput';
import { Modal } from '../../ui/Modal';
import { useScreen } from '../screen';
import { stopTask } from './follow-import';
import { encodingLabel, ImportEncodings, otherEncodings } from './ImportEncodings';
import { ImportPreview } from './ImportPreview';
import { problemText } from './ImportProblems';
import './transfer.css';
import { useImport, type Choices } from './use-import';

const choicesNamed = (...values: string[]): [string, string][] => [
  ['', t('IMPORT.DETECT')],
  ...values.map((value): [string, string] => [value, t(`IMPORT.CHOICE.${value}`)]),
];

/** Each setting's values with their labels. The empty one is not sent. */
const SETTINGS = {
  dateOrder: () => choicesNamed('dmy', 'mdy'),
  decimal: () => choicesNamed('point', 'comma'),
  encoding: (): [string, string][] => [
    ['', 'UTF-8'],
    ...otherEncodings().map((name): [string, string] => [name, encodingLabel(name)]),
  ],
};

interface ChoicesProps {
  choices: Choices;
  disabled?: boolean;
  choose(choices: Choices): void;
}

function FileChooser({ choices: { file }, disabled, choose }: ChoicesProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ([chosen]: Iterable<File>): void => void (chosen && !disabled && choose({ file: chosen }));
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    take(event.dataTransfer.files);
  };
  const limits = { rows: formatNumber(IMPORT_LIMITS.rows), size: formatBytes(IMPORT_LIMITS.bytes) };
  return (
    <div className={file ? 'drop filled' : 'drop'} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Button autoFocus variant="outlined" disabled={disabled} onClick={() => input.current?.click()}>
        {t(file ? 'FIELD.REPLACE_FILE' : 'FIELD.CHOOSE_FILE')}
      </Button>
      <span>{file ? `${file.name} (${formatBytes(file.size)})` : t('IMPORT.LIMITS', limits)}</span>
      {!file && <small className="muted">{t('IMPORT.HINT')}</small>}
      <HiddenFileInput ref={input} accept=".csv,.tsv,.tab,.txt,.xlsx" onPick={take} />
    </div>
  );
}

function Settings({ choices, disabled, choose }: ChoicesProps): ReactNode {
  return (
    <div className="import-settings">
      {(Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]).map((name) => (
        <TextField
          key={name}
          select
          label={t(`IMPORT.${name}`)}
          disabled={disabled}
          value={choices[name] ?? ''}
          slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
          onChange={({ target }) => choose({ ...choices, [name]: target.value || undefined })}
        >
          {SETTINGS[name]().map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </TextField>
      ))}
    </div>
  );
}

export default function ImportDialog({ onClose }: { onClose(): void }): ReactNode {
  const { entity } = useScreen();
  const { choices, report, error, busy, choose, commit } = useImport(onClose);
  const isStoring = busy?.isForReal;
  const task = isStoring ? busy.task : undefined;
  const mayClose = !isStoring || task !== undefined;
  const stopping = useAction(stopTask);
  const share = busy && (busy.sent < 1 ? busy.sent : busy.task?.done || undefined);
  const isReady = !busy && report?.errors.length === 0 && report.created + report.updated > 0;
  const title = t('LIST.ACTION_ON', { action: t('IMPORT.TITLE'), name: labelOf(entity.label) });
  const stage =
    busy &&
    t(busy.sent < 1 ? 'FORM.UPLOADING' : isStoring ? 'IMPORT.STORING' : 'IMPORT.CHECKING', {
      percent: Math.round(busy.sent * 100),
    });
  const failure =
    error instanceof ApiError ? error.issues.map((issue) => problemText(issue)) : error ? errorTexts(error) : undefined;
  const asksEncoding =
    choices.encoding || (error instanceof ApiError && error.issues.some(({ param }) => param === 'encoding'));
  return (
    <Modal title={title} width={choices.file ? 'md' : 'sm'} onClose={() => mayClose && onClose()}>
      <DialogContent className="import">
        <FileChooser choices={choices} disabled={isStoring} choose={choose} />
        {choices.file && <Settings choices={choices} disabled={isStoring} choose={choose} />}
        {failure && <Alert severity="error">{failure.join(' ')}</Alert>}
        {choices.file && asksEncoding && (
          <ImportEncodings
            file={choices.file}
            chosen={choices.encoding}
            disabled={isStoring}
            onChoose={(encoding) => choose({ ...choices, encoding })}
          />
        )}
        {report && (
          <ImportPreview
            report={report}
            mapping={choices.mapping ?? report.columns.map(({ field }) => field)}
            disabled={isStoring}
            onMatch={(mapping) => choose({ ...choices, mapping })}
          />
        )}
      </DialogContent>
      {busy && (
        <LinearProgress
          variant={share === undefined ? 'indeterminate' : 'determinate'}
          value={(share ?? 0) * 100}
          aria-label={stage}
        />
      )}
      <DialogActions>
        <small role="status" className="muted" style={{ marginRight: 'auto' }}>
          {stage} {task && t('IMPORT.GOES_ON')}
        </small>
        {task && (
          <Button color="error" disabled={stopping.isPending} onClick={() => void stopping.run(task.id)}>
            {t('IMPORT.STOP')}
          </Button>
        )}
        <Button disabled={!mayClose} onClick={onClose}>
          {t(task ? 'ACTION.CLOSE' : 'ACTION.ABORT')}
        </Button>
        {!task && (
          <Button variant="contained" disabled={!isReady} onClick={commit}>
            {t('IMPORT.SUBMIT')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
