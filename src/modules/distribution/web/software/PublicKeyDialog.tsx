import type { ReactNode } from 'react';
import type { Entity } from '../../../contract/catalog';
import { getAddSoftwareKeyUrl } from '../../../generated/client';
import type { Records } from '../../../generated/names';
import { formOf } from '../../data/records';
import { call } from '../../data/transport';
import { t } from '../../i18n';
import { ActionDialog } from '../../resource/form/ActionDialog';
import { fileField } from '../../resource/form/file-field';
import { toast } from '../../ui/toast';

const MAX_BYTES = 100_000;

export default function PublicKeyDialog({
  record,
  ...props
}: {
  entity: Entity;
  record: Records['software'];
  onClose(): void;
}): ReactNode {
  return (
    <ActionDialog<{ file: File }>
      {...props}
      title={t('LIST.ACTION_ON', { action: t('SOFTWARE.UPLOAD_KEY'), name: record.name })}
      hint={t('SOFTWARE.KEY_HINT')}
      fields={[fileField(t('SOFTWARE.KEY_FILE'), MAX_BYTES)]}
      submit={async ({ file }) => {
        await call(getAddSoftwareKeyUrl(), { method: 'PUT', body: formOf({ id: record.id, file }) });
        toast('success', t('RECORD.UPDATED', { name: record.name }));
      }}
    />
  );
}
