import { lazy } from 'react';
import { entityNamed } from '../../../contract/entities';
import { recordCall } from '../../data/records';
import { t } from '../../i18n';
import { confirmedAction } from '../../resource/confirmed-action';
import { customize, type Customization } from '../../resource/customize';
import { RecordDetails } from '../../resource/form/RecordDetails';
import { showValue } from '../../resource/kinds/cells';
import type { Feature } from '../../shell/feature';
import { Badge } from '../../ui/Badge';
import { copyText } from '../../ui/clipboard';
import { downloadBuild } from './download';

const [HistoryDialog, PlatformInput] = [lazy(() => import('./HistoryDialog')), lazy(() => import('./PlatformInput'))];

const family = (name: 'version' | 'submoduleVersion'): Customization =>
  customize(name, {
    Details: RecordDetails,
    cells: {
      isLatest: (props) =>
        props.record.isLatest ? <Badge color="success">{t('VERSION.LATEST')}</Badge> : props.full && showValue(props),
      platformId: (props) => showValue(props) ?? <span className="muted">{t('VERSION.ANY_PLATFORM')}</span>,
    },
    inputs: { platformId: PlatformInput },
    isDeletable: ({ isLatest }) => !isLatest,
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
        when: ({ isLatest }) => !isLatest,
        change: ({ id }) => recordCall(entityNamed(name), 'update', id, { isLatest: true }),
      }),
      { label: 'VERSION.SHOW_HISTORY', Dialog: HistoryDialog },
    ],
  });

export const versions: Feature = { customizations: [family('version'), family('submoduleVersion')] };
