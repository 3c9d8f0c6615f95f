import type { ReactNode } from 'react';
import { assignToClient } from '../../../generated/client';
import { t } from '../../i18n';
import { LinksDialog } from '../../resource/form/LinksDialog';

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
