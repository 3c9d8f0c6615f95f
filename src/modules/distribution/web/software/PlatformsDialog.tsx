import type { ReactNode } from 'react';
import { assignPlatforms } from '../../../generated/client';
import { t } from '../../i18n';
import { LinksDialog } from '../../resource/form/LinksDialog';

export default function PlatformsDialog({ softwareId, onClose }: { softwareId: number; onClose(): void }): ReactNode {
  return (
    <LinksDialog
      of="software"
      id={softwareId}
      names={['platformIds']}
      title={t('SOFTWARE.ASSIGN_PLATFORMS')}
      save={({ platformIds }, updatedAt) => assignPlatforms({ softwareId, platforms: platformIds, updatedAt })}
      onClose={onClose}
    />
  );
}
