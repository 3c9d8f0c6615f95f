import type { Translation } from 'haven-console/gate';
import type english from '../en/journal.gate';

export default {
  'SHARED.TITLE': 'Запись из дневника',
  'SHARED.ONCE': 'Ссылка открывается один раз. Если закрыть или обновить страницу, запись исчезнет.',
  'SHARED.emotionHeight': 'Интенсивность',
  'SHARED.feel': 'Чувства',
  'SHARED.bodysensation': 'Ощущения в теле',
  'SHARED.experience': 'Я переживаю:',
  'SHARED.perception': 'Я воспринимаю себя так:',
  'SHARED.withWhomOrWhatSituation': 'С кем или в какой ситуации',
  'SHARED.whatDoNow': 'Что сделать сейчас',
  'SHARED.NOTES': 'Заметки',
  'SHARED.EXPIRED': 'Срок действия ссылки истёк',
  'SHARED.ASK': 'Попросите отправителя прислать новую.',
  'SHARED.INVALID_NOTES': 'Неверные данные заметок',
  'SHARED.WRITTEN': 'Написано',
  'SHARED.OPENED': 'Открыто',
} satisfies Translation<typeof english>;
