import { useState } from 'react';
import { useListContext } from 'react-admin';
import { ApiError } from '../../../data/api-error';
import { errorTexts, issueText } from '../../../data/errors';
import { t } from '../../../i18n';
import type { Shown } from '../../kinds/kind';
import { nameOf } from '../../record-name';
import { useScreen } from '../../screen';
import { isInUse } from '../../usage/usage-action';
import { useRefresh } from '../../use-refresh';

export interface BulkRun {
  total: number;
  done: number;
  refused: { id: number; name: string; reason: string; isInUse?: boolean }[];
  isOver: boolean;
}

const reasonOf = (error: unknown): string =>
  (error instanceof ApiError ? error.issues.map(issueText) : errorTexts(error)).join(' ');

/** One call for each record, so that each meets its own rules and any backend will do. The refused ones stay selected. */
export function useBulk(records: Shown[]): {
  run?: BulkRun;
  /** `act` answers false for a record that it leaves out. */
  start(act: (record: Shown) => Promise<unknown>): Promise<void>;
} {
  const { entity } = useScreen();
  const { onSelect } = useListContext();
  const refresh = useRefresh();
  const [run, setRun] = useState<BulkRun>();

  async function start(act: (record: Shown) => Promise<unknown>): Promise<void> {
    const refused: BulkRun['refused'] = [];
    const report = (tried: number): void =>
      setRun({
        total: records.length,
        done: tried - refused.length,
        refused: [...refused],
        isOver: tried === records.length,
      });
    for (const [index, record] of records.entries()) {
      report(index);
      const refusal = await act(record).then(
        (outcome) => outcome === false && { reason: t('BULK.SKIPPED') },
        (error: unknown) => ({ reason: reasonOf(error), isInUse: isInUse(error) }),
      );
      if (refusal) refused.push({ id: record.id, name: nameOf(entity, record), ...refusal });
    }
    report(records.length);
    onSelect(refused.map(({ id }) => id));
    refresh();
  }
  return { run, start };
}
