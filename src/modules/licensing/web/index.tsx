import { copyLicense } from 'haven-console/client';
import {
  askIfPast,
  copyText,
  customize,
  DialogButton,
  saveFile,
  t,
  useCan,
  type CellProps,
  type Entity,
  type Feature,
} from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { Navigate } from 'react-router';

const [UploadDialog, AttributesInput] = [lazy(() => import('./UploadDialog')), lazy(() => import('./AttributesInput'))];

function LicenseManagement(): ReactNode {
  return <Navigate replace to={`/license-management/${useCan()('license.read') ? 'licenses' : 'templates'}`} />;
}

function Upload({ entity }: { entity: Entity }): ReactNode {
  if (!useCan()('license.upload')) return null;
  return (
    <DialogButton label={t('LICENSE.UPLOAD')}>
      {(close) => <UploadDialog entity={entity} onClose={close} />}
    </DialogButton>
  );
}

function Attributes({ field, record, full }: CellProps<Record<string, unknown>>): ReactNode {
  const pairs = Object.entries(record[field.name] ?? {}).map(([name, value]) => `${name}: ${String(value)}`);
  return <span className={full ? 'prose' : 'clamped'}>{pairs.join(full ? '\n' : ', ')}</span>;
}

async function download({ id }: { id: number }): Promise<void> {
  const { fileName, content } = (await copyLicense(id)).response;
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  saveFile(new Blob([bytes], { type: 'application/zip' }), fileName);
}

/** A form that holds the attributes has shown the template's terms already, so the server is to add none. */
async function beforeSave(values: Record<string, unknown>, record?: object): Promise<typeof values | false> {
  if (!(await askIfPast('expiryDate', 'LICENSE.PAST_EXPIRY')(values, record))) return false;
  return 'attributes' in values ? { ...values, exactAttributes: true } : values;
}

const licenses: Feature = {
  screens: [{ path: '/license-management', Component: LicenseManagement }],
  customizations: [
    customize('licenseTemplate', { cells: { attributes: Attributes }, inputs: { attributes: AttributesInput } }),
    customize('license', {
      cells: {
        attributes: Attributes,
        inheritedAttributes: Attributes,
        instanceLimit: ({ record: { seatsUsed, instanceLimit } }) =>
          seatsUsed == null ? instanceLimit : t('LICENSE.SEATS', { used: seatsUsed, limit: instanceLimit }),
      },
      inputs: {
        attributes: AttributesInput,
        softwareId: lazy(() => import('./SoftwareInput')),
        templateId: lazy(() => import('./TemplateInput')),
      },
      beforeSave,
      deleteWarning: 'LICENSE.DELETE_WARNING',
      listActions: [Upload],
      rowActions: [
        { label: 'LICENSE.DOWNLOAD', permission: 'license.copy', run: download },
        {
          label: 'LICENSE.COPY',
          permission: 'license.copy',
          run: async ({ id }) => copyText((await copyLicense(id)).response.content),
        },
      ],
    }),
    customize('licenseInstance', { deleteWarning: 'LICENSE.INSTANCE_DELETE_WARNING' }),
    customize('software', {
      rowActions: [{ label: 'LICENSE.KEYS', permission: 'license.copy', Dialog: lazy(() => import('./KeysDialog')) }],
    }),
  ],
};

export default { licenses };
