import OrderIcon from '@mui/icons-material/SwapVert';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { findField } from '../../../../contract/catalog';
import { t } from '../../../i18n';
import { useScreen } from '../../screen';
import { TransferButton } from '../../transfer/TransferButton';
import { BY_POSITION, useArrangement } from './arrangement';

const ParentDialog = lazy(() => import('./ParentDialog'));

/** Brings a list that is sorted otherwise into the order in which its rows can be moved. */
export function ReorderButton(): ReactNode {
  const { entity } = useScreen();
  const { sort, setSort, setFilters } = useListContext();
  const { mayMove, isArranged, missingParent } = useArrangement();
  const [isAsking, setAsking] = useState(false);
  if (!mayMove || isArranged) return null;
  const parent = findField(entity, missingParent ?? '');
  function arrange(filters?: object): void {
    setAsking(false);
    if (filters) setFilters(filters);
    // react-admin takes the same sort again for its reverse.
    if (sort.field !== BY_POSITION.field || sort.order !== BY_POSITION.order) setSort(BY_POSITION);
  }
  return (
    <>
      <TransferButton
        label={t('ORDER.REORDER')}
        startIcon={<OrderIcon />}
        onClick={() => (parent ? setAsking(true) : arrange())}
      />
      <Suspense>
        {isAsking && parent && (
          <ParentDialog
            field={parent}
            onPick={(id) => arrange({ [parent.name]: id })}
            onClose={() => setAsking(false)}
          />
        )}
      </Suspense>
    </>
  );
}
