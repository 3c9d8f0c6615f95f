import {
  Badge,
  confirmedAction,
  copyText,
  customize,
  entityNamed,
  recordCall,
  RecordDetails,
  showValue,
  t,
  type CellProps,
  type Customization,
  type Feature,
  type Records,
  type RowAction,
} from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { downloadBuild } from './download';

const [HistoryDialog, PlatformInput] = [lazy(() => import('./HistoryDialog')), lazy(() => import('./PlatformInput'))];

type Family = 'version' | 'submoduleVersion';

/** What machines make of the version. */
function Standing(props: CellProps<Records[Family]>): ReactNode {
  const { isLatest, isWithdrawn, buildFile, releasePath } = props.record;
  if (isWithdrawn) return <Badge color="error">{t('VERSION.WITHDRAWN')}</Badge>;
  if (!isLatest) return props.full && showValue(props);
  if (!buildFile && !releasePath) return <Badge color="warning">{t('VERSION.AWAITS_BUILD')}</Badge>;
  return <Badge color="success">{t('VERSION.LATEST')}</Badge>;
}

const withdrawing = (name: Family, isWithdrawn: boolean, label: string, body: string): RowAction<Records[Family]> =>
  confirmedAction(name, {
    label,
    body,
    danger: isWithdrawn,
    permission: `${name}.update`,
    // Another backend's versions have no such field, and get neither action.
    when: (version) => version.isWithdrawn === !isWithdrawn,
    change: ({ id }) => recordCall(entityNamed(name), 'update', id, { isWithdrawn }),
  });

const family = (name: Family): Customization =>
  customize(name, {
    Details: RecordDetails,
    cells: {
      isLatest: Standing,
      platformId: (props) => showValue(props) ?? <span className="muted">{t('VERSION.ANY_PLATFORM')}</span>,
    },
    inputs: { platformId: PlatformInput },
    isDeletable: ({ isLatest, isWithdrawn }) => !isLatest || isWithdrawn,
    rowActions: [
      {
        label: 'VERSION.DOWNLOAD',
        when: ({ buildFile, releasePath }) => Boolean(buildFile ?? releasePath),
        run: (record) => downloadBuild(entityNamed(name), record),
      },
      {
        label: 'VERSION.COPY_HASH',
        when: ({ buildFileInfo }) => Boolean(buildFileInfo),
        run: ({ buildFileInfo }) => copyText(buildFileInfo?.sha256 ?? ''),
      },
      confirmedAction(name, {
        label: 'VERSION.MAKE_LATEST',
        body: 'VERSION.MAKE_LATEST_BODY',
        permission: `${name}.update`,
        when: ({ isLatest, isWithdrawn }) => !isLatest && !isWithdrawn,
        change: ({ id }) => recordCall(entityNamed(name), 'update', id, { isLatest: true }),
      }),
      withdrawing(name, true, 'VERSION.WITHDRAW', 'VERSION.WITHDRAW_BODY'),
      withdrawing(name, false, 'VERSION.REINSTATE', 'VERSION.REINSTATE_BODY'),
      { label: 'VERSION.SHOW_HISTORY', Dialog: HistoryDialog },
    ],
  });

export const versions: Feature = { customizations: [family('version'), family('submoduleVersion')] };
