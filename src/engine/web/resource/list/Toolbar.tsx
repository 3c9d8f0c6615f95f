import FilterIcon from '@mui/icons-material/FilterList';
import { Box, Button } from '@mui/material';
import { lazy, Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useEvent, useListContext } from 'react-admin';
import { t } from '../../i18n';
import { useScreen } from '../screen';
import { countFilters } from './filters/count';
import { ListTools } from './ListTools';
import { SearchBox } from './SearchBox';

const Filters = lazy(() => import('./Filters'));
const Chips = lazy(() => import('./filters/Chips'));

const TYPING_MS = 250;

function Search({ value, onChange }: { value: string; onChange(text: string): void }): ReactNode {
  const [state, setState] = useState({ typed: value, sent: value, seen: value });
  // The address wins when it changes by itself, as on Back, but not when it only catches up with the typing.
  if (state.seen !== value) setState({ typed: value === state.sent ? state.typed : value, sent: value, seen: value });
  const { typed, sent } = state;
  useEffect(() => {
    if (typed === sent) return undefined;
    const timer = setTimeout(() => {
      setState((before) => ({ ...before, sent: typed }));
      onChange(typed);
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, sent, onChange]);

  return <SearchBox value={typed} onChange={(text) => setState({ ...state, typed: text })} />;
}

interface ControlsProps {
  values: Record<string, unknown>;
  setFilters(values: Record<string, unknown>): void;
}

function Controls({ values, setFilters }: ControlsProps): ReactNode {
  const { entity } = useScreen();
  const active = countFilters(values);
  const [isOpen, setOpen] = useState(active > 0);
  const change = useEvent((changed: Record<string, unknown>) => setFilters({ ...values, ...changed }));
  const search = useEvent((q: string) => change({ q }));
  return (
    <Box sx={{ display: 'grid', gap: 1.5, p: 1.5 }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {entity.fields.some(({ searchable }) => searchable) && (
          <Search value={String(values.q ?? '')} onChange={search} />
        )}
        <Button
          color={active > 0 ? 'primary' : 'inherit'}
          startIcon={<FilterIcon />}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {t('LIST.FILTERS')}
          {active > 0 && ` (${active})`}
        </Button>
        {active > 0 && (
          <Button color="inherit" onClick={() => setFilters({})}>
            {t('ACTION.CLEAR')}
          </Button>
        )}
        <ListTools />
      </Box>
      <Suspense>{isOpen && <Filters values={values} onChange={change} />}</Suspense>
      <Suspense>{(isOpen || active > 0) && <Chips values={values} onChange={change} />}</Suspense>
    </Box>
  );
}

/** react-admin makes its filters anew at each change of the address. The controls are drawn only when they differ. */
export function Toolbar(): ReactNode {
  const list = useListContext();
  const filters = JSON.stringify(list.filterValues);
  const setFilters = useEvent((values: ControlsProps['values']) => list.setFilters(values));
  return useMemo(
    () => <Controls values={JSON.parse(filters) as ControlsProps['values']} setFilters={setFilters} />,
    [filters, setFilters],
  );
}
