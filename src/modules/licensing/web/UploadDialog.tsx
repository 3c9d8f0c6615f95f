import { getUploadLicenseUrl, type uploadLicense } from 'haven-console/client';
import { ActionDialog, fileField, formOf, send, t, toast, type Entity } from 'haven-console/web';
import type { ReactNode } from 'react';

const MAX_BYTES = 2_000_000;

async function upload(values: { file: File }): Promise<void> {
  const request = { method: 'POST', body: formOf(values) };
  const { response } = await send<Awaited<ReturnType<typeof uploadLicense>>>(getUploadLicenseUrl(), request);
  if (response.fromFile) toast('warning', t('LICENSE.MADE_FROM_FILE', { name: response.serial }));
  else toast('success', t(response.restored ? 'LICENSE.RESTORED' : 'LICENSE.UPLOADED', { name: response.serial }));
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
