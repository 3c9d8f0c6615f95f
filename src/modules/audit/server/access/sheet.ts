import type { Columns, Field, Label, Language, Reader } from 'haven-console/server';
import { accessedThing } from '../../contract/access';
import { accessesIn, type accessTo } from './list';

const PAGE = 1000;

const ACTIONS: Record<string, Label> = {
  read: { en: 'Read', ru: 'Просмотр' },
  export: { en: 'Export', ru: 'Экспорт' },
  share: { en: 'Share', ru: 'Публикация' },
  download: { en: 'Download', ru: 'Скачивание' },
  create: { en: 'Create', ru: 'Создание' },
  update: { en: 'Update', ru: 'Изменение' },
  delete: { en: 'Delete', ru: 'Удаление' },
  restore: { en: 'Restore', ru: 'Восстановление' },
};

const LINK_HOLDER: Label = { en: 'Somebody with a link', ru: 'Посетитель по ссылке' };

const FIELDS: Field[] = [
  { name: 'createdAt', kind: 'dateTime', label: { en: 'When', ru: 'Когда' } },
  { name: 'user', kind: 'text', label: { en: 'Who', ru: 'Кто' } },
  { name: 'action', kind: 'text', label: { en: 'Action', ru: 'Действие' } },
  { name: 'what', kind: 'text', label: { en: 'What', ru: 'Что' } },
  { name: 'ipaddress', kind: 'text', label: { en: 'From where', ru: 'Откуда' } },
];

export const accessFields = (withAddress: boolean): Field[] =>
  FIELDS.filter(({ name }) => withAddress || name !== 'ipaddress');

/** The records of `accessFields`, in words, a page at a time. */
export async function* accessPages(
  reader: Reader,
  personId: number,
  events: ReturnType<typeof accessTo>,
  { language, withAddress }: { language: Language; withAddress: boolean },
): AsyncIterable<Columns[]> {
  for (let rest = events; ;) {
    const page = await accessesIn(reader, personId, rest.limit(PAGE), withAddress);
    yield page.map((access) => ({
      ...access,
      user: access.user ?? LINK_HOLDER[language],
      action: ACTIONS[access.action]?.[language] ?? access.action,
      what: accessedThing(reader.app.catalog, access, language),
    }));
    const last = page[PAGE - 1];
    if (!last) return;
    rest = events.where('id', '<', last.id);
  }
}
