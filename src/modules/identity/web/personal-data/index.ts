import { confirm, customize, entityNamed, session, t, titleOf, type Feature } from 'haven-console/web';
import { lazy } from 'react';

export const personalData: Feature = {
  users: { cards: [{ title: 'MY_DATA.TITLE', Component: lazy(() => import('./OwnData')) }] },
  customizations: [
    customize('user', {
      rowActions: [
        {
          label: 'USER.DOWNLOAD_DATA',
          permission: 'administrator',
          when: ({ id }) => id !== session.get()?.user.id,
          async run(user) {
            const name = titleOf(entityNamed('user'), user);
            if (await confirm({ title: t('USER.DOWNLOAD_DATA'), name, body: t('USER.DOWNLOAD_DATA_ASK') }))
              await (await import('./download')).downloadDataOf(user.id);
          },
        },
      ],
    }),
  ],
};
