import { getAddSoftwareKeyUrl } from 'haven-console/client';
import { ActionDialog, call, fileField, formOf, t, toast, type Entity, type Records } from 'haven-console/web';
import type { ReactNode } from 'react';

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
