import { useEffect, useMemo, useRef, useState } from 'react';
import { useEvent } from 'react-admin';
import { findField, type Entity } from '../../../contract/catalog';
import { ApiError, isAbort } from '../../data/api-error';
import { errorTexts } from '../../data/errors';
import { useAction } from '../../data/use-action';
import { labelOf, t } from '../../i18n';
import { overridesOf } from '../customize';
import type { FormValues } from '../form/drafts';
import { useRecordSender, type Upload } from '../form/use-record-sender';
import { useScreen } from '../screen';
import { useRefresh } from '../use-refresh';
import { entryOf, fileToSend, type Entry } from './entries';
import type { Intake } from './intake';

interface Uploads {
  entries: Entry[];
  /** Of the one that is being sent. */
  progress?: Upload;
  change(key: number, changed: Partial<Entry>): void;
  /** Puts these in line, with the values that all rows share. */
  start(entries: Entry[], shared: FormValues): void;
}

/** Under a file's name, "This already exists" would seem to be about the file, so the field is named. */
function problemOf(entity: Entity, error: unknown): string {
  if (isAbort(error)) return t('FORM.UPLOAD_CANCELLED');
  const text = errorTexts(error).join(' ');
  const field = error instanceof ApiError ? findField(entity, error.issues[0]?.param ?? '') : undefined;
  return field && !text.startsWith(labelOf(field.label)) ? `${labelOf(field.label)}: ${text}` : text;
}

/** Sends one file after another, so that rows are made in the order shown and one refusal holds up no other. */
export function useUploads(intake: Intake, files: File[]): Uploads {
  const { entity } = useScreen();
  const { title, media, shared } = intake;
  const { send, upload } = useRecordSender([...(title ? [title] : []), ...shared, ...media]);
  const [changes, setChanges] = useState<Record<number, Partial<Entry>>>({});
  const sharedValues = useRef<FormValues>({});
  const entries = useMemo(
    () => files.map((file, key) => ({ ...entryOf(intake, file, key), ...changes[key] })),
    [intake, files, changes],
  );
  const change = (key: number, changed: Partial<Entry>): void =>
    setChanges((before) => ({ ...before, [key]: { ...before[key], ...changed } }));

  const isOpen = useRef(true);
  const refresh = useRefresh();
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
      refresh();
    };
  }, [refresh]);

  // Each file is a subject, so a retry after a lost answer repeats that file's key and makes no second row.
  const sending = useAction(
    async (entry: Entry) => {
      if (!entry.field) return;
      change(entry.key, { state: 'sending' });
      const file = await fileToSend(entry, entry.field);
      if (!isOpen.current) return;
      const sent = await send({
        ...sharedValues.current,
        ...(title && { [title.name]: entry.title.trim() }),
        [entry.field.name]: file,
      });
      if (!sent) return change(entry.key, { state: 'failed', problem: t('BULK.SKIPPED') });
      overridesOf(entity).afterSave?.(sent.saved);
      // An earlier try may have been stored under another title.
      change(entry.key, { state: 'done', title: String(sent.saved[title?.name ?? ''] ?? entry.title) });
    },
    {
      subjectOf: ({ key }) => key,
      onError: (error, { key }) =>
        change(key, {
          state: 'failed',
          problem: problemOf(entity, error),
        }),
    },
  );
  const next = sending.isPending ? undefined : entries.find(({ state }) => state === 'waiting');
  const sendNext = useEvent(() => next && sending.run(next));
  useEffect(() => void sendNext(), [next?.key, sendNext]);

  return {
    entries: entries.filter(({ state }) => state !== 'removed'),
    progress: upload,
    change,
    start(chosen, values) {
      sharedValues.current = values;
      for (const { key } of chosen) change(key, { state: 'waiting', problem: undefined });
    },
  };
}
