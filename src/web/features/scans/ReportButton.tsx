import ReportIcon from '@mui/icons-material/SummarizeOutlined';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { requestReport } from '../../../generated/client';
import { toastError } from '../../data/errors';
import { useCan } from '../../data/rights';
import { language, t } from '../../i18n';
import { useRefresh } from '../../resource/use-refresh';

/** Asks for a report of what the list shows now, on all its pages. */
export default function ReportButton(): ReactNode {
  const { filterValues, sort } = useListContext();
  const parameters = { ...(filterValues as object), sort: sort.field, order: sort.order };
  const { mutate, isPending } = useMutation({
    mutationFn: () => requestReport({ parameters, labels: language.get() }),
    onSuccess: useRefresh(),
    onError: toastError,
  });
  if (!useCan()('mlScan.export')) return null;
  return (
    <Button variant="contained" startIcon={<ReportIcon />} disabled={isPending} onClick={() => mutate()}>
      {t('REPORT.GENERATE')}
    </Button>
  );
}
