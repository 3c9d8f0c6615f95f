import { Alert, Button, DialogActions, DialogContent, TextField, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { isStale } from '../../../data/api-error';
import { toastError } from '../../../data/errors';
import { useAction } from '../../../data/use-action';
import { labelOf, t } from '../../../i18n';
import { LoadFailure } from '../../../ui/EmptyState';
import { Loader } from '../../../ui/Loader';
import { Modal } from '../../../ui/Modal';
import { toast } from '../../../ui/toast';
import { nameOf } from '../../record-name';
import { otherValueOf, useScreen } from '../../screen';
import { checkBatch } from './batch';
import { cellReader } from './cell-text';
import { changesOf, plan, withRefusals, type Pasted, type Planned } from './paste';
import { isAt, setUnsaved, useSheet } from './sheet';
import { Declined, type Writer } from './writer';

function Row({ cell, mend }: { cell: Planned; mend(text?: string): void }): ReactNode {
  const { entity } = useScreen();
  const { record, field, shown, text, problem, isLocked } = cell;
  const empty = <i>{t('CELL.EMPTY')}</i>;
  const name = t('CELL.NAME', { field: labelOf(field.label), name: nameOf(entity, record) });
  const onDone = ({ target }: { target: EventTarget }): void => {
    const { value } = target as HTMLInputElement;
    if (value !== text) mend(value);
  };
  return (
    <tr>
      <th scope="row">
        {nameOf(entity, record)} <small>{labelOf(field.label)}</small>
      </th>
      <td className="muted">{otherValueOf(entity, { field, record }, record) ?? empty}</td>
      <td>
        {problem ? (
          <>
            <TextField
              error
              multiline
              maxRows={4}
              defaultValue={text}
              helperText={problem}
              slotProps={{ htmlInput: { 'aria-label': name, readOnly: isLocked } }}
              onBlur={onDone}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || event.shiftKey) return;
                event.preventDefault();
                onDone(event);
              }}
            />
            <Button size="small" onClick={() => mend()}>
              {t('PASTE.LEAVE_OUT')}
            </Button>
          </>
        ) : (
          (otherValueOf(entity, { field, record }, shown ?? {}) ?? empty)
        )}
      </td>
    </tr>
  );
}

interface PasteDialogProps {
  pasted: Pasted[];
  writer: Writer;
  onClose(): void;
}

/** Shows what a paste would change, as the server has checked it, and stores all of that or nothing. */
export function PasteDialog({ pasted, writer, onClose }: PasteDialogProps): ReactNode {
  const sheet = useSheet();
  const { entity } = useScreen();
  const dataProvider = useDataProvider();
  const identity = useId();
  const [read] = useState(() => cellReader(dataProvider));
  const [cells, setCells] = useState(pasted);
  const [wasStale, setWasStale] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  const saveButton = useRef<HTMLButtonElement>(null);

  async function preview(): Promise<Planned[]> {
    await writer.idle();
    const rows = await writer.readAgain([...new Set(cells.map(({ record }) => record))]);
    const planned = await plan(sheet, cells, rows, read);
    return checkBatch(entity, changesOf(planned)).then(
      () => planned,
      (error: unknown) => withRefusals(entity, planned, error),
    );
  }
  // Static, so that nothing changes what is shown between the look at it and the press of Save.
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['pasted', identity, cells.map(({ text }) => text)],
    queryFn: preview,
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  const planned = data ?? [];
  const refused = planned.filter(({ problem }) => problem).length;

  const store = useAction(
    async () => {
      await writer.saveAll(changesOf(planned));
      for (const cell of planned) setUnsaved(sheet, cell);
      toast('success', t('PASTE.STORED', { smart_count: planned.length }));
      onClose();
    },
    {
      onError(failure) {
        if (failure instanceof Declined) return;
        setWasStale(isStale(failure));
        if (!isStale(failure)) toastError(failure);
        void refetch();
      },
    },
  );

  const isChecked = Boolean(data) && !isFetching && !error;
  useEffect(() => {
    // After a colleague's change, a second Enter must not store what nobody has looked at.
    if (!isChecked || wasStale || document.activeElement?.matches('textarea')) return;
    (content.current?.querySelector<HTMLElement>('[aria-invalid="true"]') ?? saveButton.current)?.focus();
  }, [isChecked, wasStale]);

  const mend = (cell: Planned, text?: string): void =>
    setCells((all) =>
      all.flatMap((other) => (isAt(other, cell) ? (text === undefined ? [] : { ...other, text }) : other)),
    );
  const summary =
    refused > 0
      ? t('PASTE.REFUSED', { smart_count: refused })
      : t(planned.length > 0 ? 'PASTE.WOULD_CHANGE' : 'PASTE.NO_CHANGE', { smart_count: planned.length });

  return (
    <Modal title={t('PASTE.TITLE')} width="md" onClose={() => !store.isPending && onClose()}>
      <DialogContent ref={content} tabIndex={0} className="pasted" aria-busy={isFetching}>
        {error ? <LoadFailure error={error} retry={refetch} /> : !data && <Loader />}
        {wasStale && <Alert severity="warning">{t('PASTE.STALE')}</Alert>}
        <Typography role="status" color={refused > 0 ? 'error' : undefined}>
          {data && !error && summary}
          {planned.some(({ field }) => field.kind.startsWith('date')) && ` ${t('PASTE.DAY_FIRST')}`}
        </Typography>
        {planned.length > 0 && (
          <table>
            <thead>
              <tr>
                <th scope="col">{t('PASTE.CELL')}</th>
                <th scope="col">{t('PASTE.NOW')}</th>
                <th scope="col">{t('PASTE.NEW')}</th>
              </tr>
            </thead>
            <tbody>
              {planned.map((cell) => (
                <Row key={`${cell.record.id} ${cell.field.name}`} cell={cell} mend={(text) => mend(cell, text)} />
              ))}
            </tbody>
          </table>
        )}
      </DialogContent>
      <DialogActions>
        <Button disabled={store.isPending} onClick={onClose}>
          {t('ACTION.ABORT')}
        </Button>
        <Button
          ref={saveButton}
          variant="contained"
          disabled={!isChecked || refused > 0 || planned.length === 0 || store.isPending}
          onClick={() => void store.run()}
        >
          {t('ACTION.SAVE')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
