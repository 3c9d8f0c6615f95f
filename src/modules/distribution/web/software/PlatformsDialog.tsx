import { assignPlatforms } from 'haven-console/client';
import { LinksDialog, t } from 'haven-console/web';
import type { ReactNode } from 'react';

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
