import { partField, tablePart, type PersonalPart } from '../../../identity/server';
import { accessTo } from './list';
import { accessFields, accessPages } from './sheet';

export const trailParts: PersonalPart[] = [
  {
    name: 'access',
    label: { en: 'Who had access', ru: 'Кто обращался к данным' },
    fields: accessFields(false),
    pages: (reader, personId, language) =>
      accessPages(reader, personId, accessTo(reader, personId, {}), { language, withAddress: false }),
  },
  // Without the descriptions and changes, which may be about other people.
  tablePart({
    name: 'activity',
    label: { en: 'Their own actions', ru: 'Собственные действия' },
    table: 'systemEvent',
    owner: 'creatorId',
    fields: [
      partField('createdAt', 'dateTime', 'When', 'Когда'),
      partField('action', 'text', 'Action', 'Действие'),
      partField('performedOn', 'text', 'Performed on', 'Объект'),
      partField('ipaddress', 'text', 'From where', 'Откуда'),
    ],
  }),
];
