import { assignToClient } from 'haven-console/client';
import { LinksDialog, t } from 'haven-console/web';
import type { ReactNode } from 'react';

export default function AssignDialog({ clientId, onClose }: { clientId: number; onClose(): void }): ReactNode {
  return (
    <LinksDialog
      of="client"
      id={clientId}
      names={['softwareIds', 'submoduleIds']}
      title={t('CLIENT.ASSIGN')}
      save={({ softwareIds, submoduleIds }, updatedAt) =>
        assignToClient({ clientId, softwares: softwareIds, submodules: submoduleIds, updatedAt })
      }
      onClose={onClose}
    />
  );
}
