import type { Translation } from 'haven-console/gate';
import type english from '../en/undelivered';

export default {
  'UNDELIVERED.TITLE': 'Сбои почты',
  'UNDELIVERED.HINT':
    'Задержанные письма отправляются повторно в течение пяти дней. Отменённые остаются в списке две недели и уже не уйдут: получателю нужно запросить письмо заново.',
  'UNDELIVERED.NONE': 'Задержанных писем нет',
  'UNDELIVERED.STUCK': 'Задержано',
  'UNDELIVERED.GIVEN_UP': 'Отменено',
  'UNDELIVERED.CAUSE': 'Причина: %{cause}',
  'UNDELIVERED.WRITTEN': 'Создано %{time}',
  'UNDELIVERED.ATTEMPTS': 'Попыток: %{count}',
  'UNDELIVERED.TRIED_UNTIL': 'Повторы до %{time}',
  'UNDELIVERED.GIVEN_UP_AT': 'Отменено %{time}',
  'UNDELIVERED.RETRY': 'Повторить сейчас',
  'UNDELIVERED.RETRYING': 'Задержанные письма отправляются заново. Отправленные исчезнут из списка.',
  'UNDELIVERED.PAGES': 'Страницы',
} satisfies Translation<typeof english>;
