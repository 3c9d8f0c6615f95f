import { addSoftwareKey } from 'haven-console/client';
import {
  askIfPast,
  Badge,
  confirmedAction,
  customize,
  DialogButton,
  t,
  useCan,
  useScreen,
  type Feature,
} from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { askAboutFormerClient } from './former-client';

const PlatformsDialog = lazy(() => import('./PlatformsDialog'));

function AssignPlatforms(): ReactNode {
  const [{ parent }, can] = [useScreen(), useCan()];
  if (!parent || !can('software.update')) return null;
  return (
    <DialogButton label={t('SOFTWARE.ASSIGN_PLATFORMS')} variant="contained">
      {(close) => <PlatformsDialog softwareId={parent.id} onClose={close} />}
    </DialogButton>
  );
}

/** A name that has a capital of its own, such as iOS, stays as it is. */
const capitalised = (name: string): string =>
  /\p{Lu}/u.test(name) ? name : name?.replace(/^./u, (first) => first.toUpperCase());

export const software: Feature = {
  dashboard: [{ order: 20, permission: 'software.read', Component: lazy(() => import('./Charts')) }],
  customizations: [
    customize('software', {
      cells: {
        isPublicKey: ({ record }) =>
          record.isPublicKey ? (
            <Badge color="success">{t('SOFTWARE.KEY_AVAILABLE')}</Badge>
          ) : (
            <Badge>{t('SOFTWARE.KEY_NOT_AVAILABLE')}</Badge>
          ),
      },
      async beforeSave(values, record, count) {
        return (
          (await askIfPast('expiryDate', 'SOFTWARE.PAST_EXPIRY')(values, record)) &&
          askAboutFormerClient(values, record, count)
        );
      },
      deleteWarning: 'SOFTWARE.DELETE_WARNING',
      rowActions: [
        {
          label: 'SOFTWARE.UPLOAD_KEY',
          permission: 'software.update',
          Dialog: lazy(() => import('./PublicKeyDialog')),
        },
        confirmedAction('software', {
          label: 'SOFTWARE.REMOVE_KEY',
          body: 'SOFTWARE.REMOVE_KEY_BODY',
          permission: 'software.update',
          when: ({ isPublicKey }) => Boolean(isPublicKey),
          change: ({ id }) => addSoftwareKey({ id, publicKey: '' }),
        }),
      ],
    }),
    customize('submodule', { deleteWarning: 'SOFTWARE.DELETE_WARNING' }),
    customize('platform', {
      cells: { name: ({ record: { name } }) => capitalised(name) },
      inputs: { name: lazy(() => import('./PlatformNameInput')) },
      listActions: [AssignPlatforms],
    }),
  ],
};
