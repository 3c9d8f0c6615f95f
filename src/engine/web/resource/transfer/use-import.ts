import { useEffect, useRef, useState } from 'react';
import type { Schemas } from '../../../contract/generated';
import { IMPORT_LIMITS } from '../../../contract/sheet/columns';
import { ApiError, isAbort } from '../../data/api-error';
import { errorTexts } from '../../data/errors';
import { formOf } from '../../data/records';
import { call } from '../../data/transport';
import { useAction } from '../../data/use-action';
import { shownElsewhere } from '../../features/tasks/use-task';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { toast } from '../../ui/toast';
import { useScreen } from '../screen';
import { useRefresh } from '../use-refresh';
import { followImport } from './follow-import';
import { noteIfLacking } from './optional-calls';

export type Report = Schemas['ImportReport'];
export type Problem = Schemas['ImportProblem'];

/** A file, and all that the person has settled about it. */
export interface Choices {
  file?: File;
  mapping?: (string | null)[];
  encoding?: string;
  dateOrder?: string;
  decimal?: string;
}

export interface ImportState {
  choices: Choices;
  report?: Report;
  error?: unknown;
  /** `sent` is the share of the file that the server has. A long file then has a task, with the share that is done. */
  busy?: { isForReal: boolean; sent: number; task?: { id: number; done: number } };
}

const tooLarge = (): ApiError =>
  new ApiError(413, [{ msg: 'FILE_TOO_LARGE', args: { megabytes: IMPORT_LIMITS.bytes / 1e6 } }]);

export const countsOf = ({ created, updated, unchanged }: Report): Record<string, string> => ({
  created: formatNumber(created),
  updated: formatNumber(updated),
  unchanged: formatNumber(unchanged),
});

/** Each choice is answered by a new preview. Nothing is stored before `commit`, which outlasts the dialog. */
export function useImport(onDone: () => void): ImportState & { choose(choices: Choices): void; commit(): void } {
  const { entity, parent } = useScreen();
  const refresh = useRefresh();
  const [state, setState] = useState<ImportState>({ choices: {} });
  const previewing = useRef<AbortController>(undefined);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
      previewing.current?.abort();
    };
  }, []);

  const taskId = state.busy?.task?.id;
  useEffect(() => {
    if (taskId === undefined) return;
    shownElsewhere.set([...shownElsewhere.get(), taskId]);
    return () => shownElsewhere.set(shownElsewhere.get().filter((other) => other !== taskId));
  }, [taskId]);

  async function send(choices: Choices, isForReal: boolean): Promise<Report> {
    if ((choices.file?.size ?? 0) > IMPORT_LIMITS.bytes) throw tooLarge();
    previewing.current?.abort();
    const sending = new AbortController();
    if (!isForReal) previewing.current = sending;
    const { signal } = sending;
    const show = (sent: number, task?: { id: number; done: number }): void =>
      setState((before) => ({
        choices,
        report: before.choices.file === choices.file ? before.report : undefined,
        busy: { isForReal, sent, task },
      }));
    show(0);
    const body = formOf({ defaults: parent && { [parent.field]: parent.id }, ...choices });
    const path = `${entity.calls.list?.path}/import?dryRun=${!isForReal}&wait=false`;
    const options = { method: 'POST', body, signal, onProgress: (sent: number) => show(sent) };
    const report = (await call(path, options).catch(noteIfLacking('import'))).payload as Report;
    const id = report.taskId;
    if (id === undefined) return report;
    show(1, { id, done: 0 });
    return followImport(id, signal, (done) => show(1, { id, done }));
  }

  const choose = (choices: Choices): void =>
    void send(choices, false).then(
      (report) => setState({ choices, report }),
      (error: unknown) => isAbort(error) || setState({ choices, error }),
    );

  const storing = useAction(
    async () => {
      const report = await send(state.choices, true);
      toast('success', t('IMPORT.DONE', countsOf(report)));
      if (isOpen.current) onDone();
      refresh();
    },
    {
      onError(error) {
        if (!isOpen.current) return toast('error', t('IMPORT.FAILED', { reason: errorTexts(error)[0] ?? '' }));
        // The data has changed since the preview.
        const errors = error instanceof ApiError && error.issues.some(({ row }) => row) && error.issues;
        setState(({ choices, report }) =>
          errors && report ? { choices, report: { ...report, errors } } : { choices, report, error },
        );
      },
    },
  );

  return { ...state, choose, commit: () => void storing.run() };
}
