import AddIcon from '@mui/icons-material/Add';
import SearchOffIcon from '@mui/icons-material/SearchOff';
import { Button } from '@mui/material';
import { createElement, memo, Suspense, type ReactNode } from 'react';
import { ListContextProvider, useListContext } from 'react-admin';
import { labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { Badge } from '../../ui/Badge';
import { EmptyState, LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { PageHeader } from '../../ui/PageHeader';
import { overridesOf } from '../customize';
import { iconNamed } from '../icons';
import type { Shown } from '../kinds/kind';
import { AddFiles } from '../many-files/AddFiles';
import { useMay, useScreen } from '../screen';
import { ListTransfers } from '../transfer/ListTransfers';
import { Breadcrumbs } from './Breadcrumbs';
import { BulkBar } from './bulk/BulkBar';
import { SheetProvider } from './cells/SheetProvider';
import { Grid } from './Grid';
import { ReorderButton } from './order/ReorderButton';
import { Pager } from './Pager';
import { Toolbar } from './Toolbar';
import { useEntityList } from './use-entity-list';
import { usePreference } from './use-preference';

function Rows(): ReactNode {
  const { entity } = useScreen();
  const { data, error, refetch, filterValues, setFilters } = useListContext<Shown>();
  const mayCreate = useMay(entity)('create');
  const { isLoading } = usePreference();
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data || isLoading) return <Loader />;
  if (data.length > 0)
    return (
      <>
        <Grid records={data} />
        <Pager />
      </>
    );
  if (Object.keys(filterValues as object).length === 0) {
    return (
      <EmptyState
        icon={createElement(iconNamed(entity.icon))}
        title={t('LIST.EMPTY')}
        hint={t(overridesOf(entity).emptyHint ?? (mayCreate ? 'LIST.EMPTY_HINT' : 'LIST.EMPTY_READ_ONLY'))}
      />
    );
  }
  return (
    <EmptyState icon={<SearchOffIcon />} title={t('LIST.NO_MATCH')} hint={t('LIST.NO_MATCH_HINT')}>
      <Button variant="outlined" onClick={() => setFilters({})}>
        {t('LIST.CLEAR_FILTERS')}
      </Button>
    </EmptyState>
  );
}

function Total(): ReactNode {
  const { total } = useListContext();
  return (
    <span role="status">
      {total !== undefined && <Badge color="accent">{t('LIST.TOTAL', { count: formatNumber(total) })}</Badge>}
    </span>
  );
}

/** Apart from its children, so that a turn of the page draws only those that read the list. */
const ListState = ({ children }: { children: ReactNode }): ReactNode => (
  <ListContextProvider value={useEntityList()}>{children}</ListContextProvider>
);

export const EntityList = memo(function EntityList(): ReactNode {
  const { entity, base, open } = useScreen();
  const may = useMay(entity);
  const { listActions = [], AboveList } = overridesOf(entity);
  return (
    <ListState>
      <Breadcrumbs />
      <PageHeader title={labelOf(entity.label)} aside={<Total />}>
        <Suspense>
          {listActions.map((Action, index) => (
            <Action key={index} entity={entity} />
          ))}
        </Suspense>
        {entity.ordered && <ReorderButton />}
        <ListTransfers />
        {may('create') && <AddFiles />}
        {may('create') && (
          <Button variant="contained" startIcon={<AddIcon />} onClick={() => open(`${base}/create`)}>
            {t('ACTION.CREATE')}
          </Button>
        )}
      </PageHeader>
      <Suspense>{AboveList && <AboveList entity={entity} />}</Suspense>
      <SheetProvider>
        <div className="panel">
          <Toolbar />
          <Rows />
        </div>
      </SheetProvider>
      <BulkBar />
    </ListState>
  );
});
