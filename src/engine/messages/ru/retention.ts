import type english from '../en/retention';
import type { Translation } from '../../web/i18n/translation';

export default {
  'RETENTION.TITLE': 'Сроки хранения',
  'RETENTION.HINT':
    'Раз в сутки удаляется всё, что старше своего срока. Срок записи идёт с её последнего изменения, а используемые записи остаются.',
  'RETENTION.PERSONAL': 'Данные людей',
  'RETENTION.OTHER': 'Прочие записи',
  'RETENTION.FOR_EVER': 'Бессрочно',
  'RETENTION.DAYS': '%{count} день |||| %{count} дня |||| %{count} дней',
  'RETENTION.KEEP_DAYS': 'Сколько дней хранить',
  'RETENTION.RANGE': 'Целое число от %{min} до %{max}. Оставьте пустым, чтобы хранить всё.',
  'RETENTION.ALL_STAYS': 'Хранится всё.',
  'RETENTION.NOTHING_YET': 'Ничего ранее %{day} сейчас удалено не будет.',
  'RETENTION.WOULD_GO': 'Ранее %{day}, подлежит удалению сейчас: %{count}',
  'RETENTION.ALONG': 'Вместе с ними удаляются: %{others}.',
  'RETENTION.TO_TRASH': 'Они пробудут в корзине 30 дней.',
  'RETENTION.FOR_GOOD': 'Отменить это нельзя.',
  'RETENTION.SAVE_AND_DELETE': 'Сохранить и удалить',
  'RETENTION.SAVED': 'Срок сохранён',
  'VALIDATION.PERIOD_TOO_SHORT': 'Срок хранения — не меньше %{min} дн.',
} satisfies Translation<typeof english>;
