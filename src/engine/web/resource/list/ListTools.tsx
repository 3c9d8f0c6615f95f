import ViewsIcon from '@mui/icons-material/BookmarkBorder';
import TilesIcon from '@mui/icons-material/GridViewOutlined';
import RowsIcon from '@mui/icons-material/TableRowsOutlined';
import ColumnsIcon from '@mui/icons-material/ViewColumnOutlined';
import { Box, IconButton } from '@mui/material';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { useScreen } from '../screen';
import { usePreference } from './use-preference';

const ColumnsDialog = lazy(() => import('./ColumnsDialog'));
const ViewsDialog = lazy(() => import('./ViewsDialog'));

/** Saved views, columns and the choice of tiles: what an account keeps for a list. */
export function ListTools(): ReactNode {
  const { entity } = useScreen();
  const { tiles, isKept, change } = usePreference();
  const [dialog, setDialog] = useState<'views' | 'columns'>();
  if (!isKept) return null;
  const close = (): void => setDialog(undefined);
  const tool = (label: string, icon: ReactNode, onClick: () => void): ReactNode => (
    <IconButton aria-label={label} title={label} onClick={onClick}>
      {icon}
    </IconButton>
  );
  return (
    <Box sx={{ ml: 'auto' }}>
      {tool(t('GRID.VIEWS'), <ViewsIcon fontSize="small" />, () => setDialog('views'))}
      {!tiles && tool(t('GRID.COLUMNS'), <ColumnsIcon fontSize="small" />, () => setDialog('columns'))}
      {entity.fields.some(({ kind }) => kind === 'image') &&
        tool(
          t(tiles ? 'GRID.AS_ROWS' : 'GRID.AS_TILES'),
          tiles ? <RowsIcon fontSize="small" /> : <TilesIcon fontSize="small" />,
          () => change({ tiles: !tiles }),
        )}
      <Suspense>
        {dialog === 'views' && <ViewsDialog onClose={close} />}
        {dialog === 'columns' && <ColumnsDialog onClose={close} />}
      </Suspense>
    </Box>
  );
}
