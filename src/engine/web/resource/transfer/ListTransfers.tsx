import TrashIcon from '@mui/icons-material/DeleteOutlined';
import ImportIcon from '@mui/icons-material/FileUploadOutlined';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { isImportable } from '../../../contract/sheet/columns';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { useSignal } from '../../ui/signal';
import { useMay, useScreen } from '../screen';
import { ExportButton } from './ExportButton';
import { lackingCalls } from './optional-calls';
import { TransferButton } from './TransferButton';

const ImportDialog = lazy(() => import('./ImportDialog'));
const TrashDialog = lazy(() => import('./TrashDialog'));

/** The trash, import and export of a list, for those who may use them. */
export function ListTransfers(): ReactNode {
  const { entity } = useScreen();
  const [can, may, lacking] = [useCan(), useMay(entity), useSignal(lackingCalls)];
  const [dialog, setDialog] = useState<'import' | 'trash'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      {entity.trash && may('delete') && !lacking.includes('trash') && (
        <TransferButton label={t('TRASH.TITLE')} startIcon={<TrashIcon />} onClick={() => setDialog('trash')} />
      )}
      {isImportable(entity) && may('create') && !lacking.includes('import') && (
        <TransferButton label={t('IMPORT.TITLE')} startIcon={<ImportIcon />} onClick={() => setDialog('import')} />
      )}
      {can(`${entity.module}.export`) && <ExportButton />}
      <Suspense>
        {dialog === 'import' && <ImportDialog onClose={close} />}
        {dialog === 'trash' && <TrashDialog onClose={close} />}
      </Suspense>
    </>
  );
}
