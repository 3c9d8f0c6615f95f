import type { ReactNode } from 'react';
import type { Entity } from '../../../contract/catalog';
import { getUploadLicenseUrl, type uploadLicense } from '../../../generated/client';
import { formOf } from '../../data/records';
import { send } from '../../data/transport';
import { t } from '../../i18n';
import { ActionDialog } from '../../resource/form/ActionDialog';
import { fileField } from '../../resource/form/file-field';
import { toast } from '../../ui/toast';

const MAX_BYTES = 2_000_000;

async function upload(values: { file: File }): Promise<void> {
  const request = { method: 'POST', body: formOf(values) };
  const { response } = await send<Awaited<ReturnType<typeof uploadLicense>>>(getUploadLicenseUrl(), request);
  toast('success', t(response.restored ? 'LICENSE.RESTORED' : 'LICENSE.UPLOADED', { name: response.serial }));
}

export default function UploadDialog(props: { entity: Entity; onClose(): void }): ReactNode {
  return (
    <ActionDialog<{ file: File }>
      {...props}
      title={t('LICENSE.UPLOAD')}
      hint={t('LICENSE.UPLOAD_HINT')}
      fields={[fileField(t('LICENSE.FILE'), MAX_BYTES, 'application/zip')]}
      submitLabel={t('ACTION.SUBMIT')}
      submit={upload}
    />
  );
}
