import { useEffect, useRef, useState } from 'react';
import { useListContext } from 'react-admin';
import type { Entity, Sort } from '../../../contract/catalog';
import type { Schemas } from '../../../contract/generated';
import { ApiError } from '../../data/api-error';
import { toastError } from '../../data/errors';
import { sendableFilter } from '../../data/lists';
import { api } from '../../data/product';
import { rights } from '../../data/rights';
import { labelOf, language, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { toast } from '../../ui/toast';
import { usePickedIds } from '../list/bulk/use-all-matching';
import { useListParameters } from '../list/use-list-parameters';
import { useScreen } from '../screen';
import { isNoSuchCall, noteIfLacking } from './optional-calls';

const POLL_MS = 500;

/** After this many polls without a download, the browser has blocked it or is asking where to save it. */
const PATIENCE = 40;

interface Job {
  entity: Entity;
  format: Schemas['ExportFormat'];
  filter: Record<string, unknown>;
  sort: Sort;
  signal: AbortSignal;
  onProgress(rows: number, total: number): void;
}

function download(url: string, name = ''): void {
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}

const announce = (rows: number): void =>
  toast('success', t('EXPORT.DONE', { smart_count: rows, count: formatNumber(rows) }));

/** The browser saves the file straight to disk, and the server tells how far it is. */
async function fromServer({ entity, format, filter, sort, signal, onProgress }: Job): Promise<void> {
  const parameters =
    entity.list.dialect === 'simple-rest'
      ? { filter: JSON.stringify(sendableFilter(filter)), sort: JSON.stringify([sort.field, sort.order]) }
      : { ...sendableFilter(filter), sort: sort.field, order: sort.order };
  const request = { entity: entity.name, parameters, format, labels: language.get() };
  const { id, url } = (await api.createExportLink(request, { signal }).catch(noteIfLacking('export'))).response;
  download(url);
  for (let polls = 0; ; polls++) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const { state, written, total } = (await api.exportProgress(id, { signal })).response;
    if (state === 'done') return announce(written);
    if (state === 'failed') throw new ApiError(0, [{ msg: 'EXPORT_BROKE_OFF' }]);
    if (state === 'waiting' && polls > PATIENCE) return toast('info', t('EXPORT.NOT_STARTED'));
    onProgress(written, total);
  }
}

async function throughList({ entity, format, ...job }: Job): Promise<void> {
  const { csvThroughList } = await import('../../data/export-pages');
  const { file, rows } = await csvThroughList(entity, { ...job, rights: rights.get(), labels: language.get() });
  const url = URL.createObjectURL(file);
  download(url, `${labelOf(entity.label)}.csv`);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  if (format === 'csv') announce(rows);
  else toast('info', t('EXPORT.CSV_ONLY'));
}

/** Exports the selected rows, or else all that pass the filters. `percent` is set while an export runs. */
export function useExport(): { percent?: number; start(format: Schemas['ExportFormat']): void } {
  const { entity, parent } = useScreen();
  const { sort } = useListContext();
  const selectedIds = usePickedIds();
  const matching = useListParameters();
  const [percent, setPercent] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const start = (format: Schemas['ExportFormat']): void => {
    const job: Job = {
      entity,
      format,
      sort,
      filter: selectedIds.length > 0 ? { id: selectedIds, ...(parent && { [parent.field]: parent.id }) } : matching,
      signal: (running.current = new AbortController()).signal,
      onProgress: (rows, total) => setPercent(Math.min(100, Math.floor((rows / Math.max(1, total)) * 100))),
    };
    setPercent(0);
    fromServer(job)
      .catch((error: unknown) => (isNoSuchCall(error) ? throughList(job) : Promise.reject(error as Error)))
      .catch(toastError)
      .finally(() => setPercent(undefined));
  };
  return { percent, start };
}
