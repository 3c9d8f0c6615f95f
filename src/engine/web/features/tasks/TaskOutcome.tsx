import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { BulkReport } from '../../../contract/bulk';
import { findField } from '../../../contract/catalog';
import type { Issue } from '../../../contract/kinds/kind';
import { catalog } from '../../data/catalog';
import { issueText } from '../../data/errors';
import { fetchMany } from '../../data/records';
import { labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { nameOf } from '../../resource/record-name';
import type { Task } from './use-task';

export const reportIn = ({ result }: Task): BulkReport | undefined =>
  result && 'refusedCount' in result ? (result as unknown as BulkReport) : undefined;

function Refused({ task, report: { refused, refusedCount } }: { task: Task; report: BulkReport }): ReactNode {
  const entity = catalog.entities[task.entity ?? ''];
  const ids = refused.map(({ id }) => id);
  const { data: records = [] } = useQuery({
    queryKey: ['refused', task.id],
    queryFn: ({ signal }) => (entity?.title.length ? fetchMany(entity, ids, signal) : []),
  });
  if (!entity) return null;
  function reasonOf(issue: Issue): string {
    const field = entity && findField(entity, issue.param ?? '');
    return `${field ? `${labelOf(field.label)}: ` : ''}${issueText(issue)}`;
  }
  return (
    <ul>
      {refused.map(({ id, errors }) => (
        <li key={id}>
          <strong>{nameOf(entity, records.find((record) => record.id === id) ?? { id })}</strong>:{' '}
          {errors.map(reasonOf).join(' ')}
        </li>
      ))}
      {refusedCount > refused.length && (
        <li>{t('TASK.AND_MORE', { count: formatNumber(refusedCount - refused.length) })}</li>
      )}
    </ul>
  );
}

/** How far an ended task got, why it ended early, and which rows it left. */
export function TaskOutcome({ task }: { task: Task }): ReactNode {
  const { failure, total } = task;
  const report = reportIn(task);
  const issues = !failure
    ? []
    : Array.isArray(failure.errors)
      ? (failure.errors as Issue[])
      : [{ msg: failure.message }];
  const sentences = [
    report && t('BULK.DONE', { done: formatNumber(report.done), total: formatNumber(total ?? 0) }),
    report && report.refusedCount > 0 && t('BULK.REFUSED', { count: formatNumber(report.refusedCount) }),
    issues[0] && issueText(issues[0]),
  ];
  return (
    <>
      <Typography role="status">{sentences.filter(Boolean).join(' ')}</Typography>
      {report && report.refusedCount > 0 && <Refused task={task} report={report} />}
    </>
  );
}
