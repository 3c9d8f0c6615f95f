import { pagesOf, partField, tablePart, type PersonalPart } from './parts';

const CREATED = partField('createdAt', 'dateTime', 'Created', 'Создано');

const preferences: PersonalPart = {
  name: 'preferences',
  label: { en: 'List preferences', ru: 'Настройки списков' },
  fields: [partField('list', 'text', 'List', 'Список'), partField('value', 'json', 'Preferences', 'Настройки')],
  async *pages({ db }, personId) {
    const own = db.selectFrom('preference').select(['id', 'list', 'value']).where('userId', '=', personId);
    for await (const rows of pagesOf(own))
      yield rows.map(({ list, value }) => ({ list, value: JSON.parse(value) as object }));
  },
};

/** What this module keeps beside the account. Passwords, secrets and codes are no part of it. */
export const ownParts = [
  tablePart({
    name: 'logins',
    label: { en: 'Logins', ru: 'Сеансы' },
    table: 'login',
    owner: 'userId',
    fields: [
      CREATED,
      partField('lastActiveAt', 'dateTime', 'Last active', 'Последняя активность'),
      partField('ipaddress', 'text', 'IP address', 'IP-адрес'),
      partField('userAgent', 'text', 'Browser', 'Браузер'),
    ],
  }),
  tablePart({
    name: 'securityKeys',
    label: { en: 'Security keys', ru: 'Ключи безопасности' },
    table: 'securityKey',
    owner: 'userId',
    fields: [partField('devicename', 'text', 'Name', 'Название'), CREATED],
  }),
  tablePart({
    name: 'notifications',
    label: { en: 'Notifications', ru: 'Уведомления' },
    table: 'notification',
    owner: 'userId',
    fields: [CREATED, partField('kind', 'text', 'Kind', 'Вид'), partField('isRead', 'boolean', 'Read', 'Прочитано')],
  }),
  preferences,
];
