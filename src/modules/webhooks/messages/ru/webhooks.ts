import type { Translation } from 'haven-console/gate';
import type english from '../en/webhooks';

export default {
  'WEBHOOK.ON.create': '%{name}: создание',
  'WEBHOOK.ON.update': '%{name}: изменение',
  'WEBHOOK.ON.delete': '%{name}: удаление',
  'WEBHOOK.SECRET': 'Секрет подписи',
  'WEBHOOK.SECRET_ONCE':
    'Этим секретом получатель проверяет доставки. Скопируйте его сейчас: больше он показан не будет.',
  'WEBHOOK.SECRET_KEPT': 'Секрет скопирован',
  'WEBHOOK.SECRET_LOST': 'Ответ с секретом потерян. Выберите «Заменить секрет», чтобы получить новый.',
  'WEBHOOK.REPLACE_SECRET': 'Заменить секрет',
  'WEBHOOK.REPLACE_WARNING':
    'Получатель будет отклонять доставки, пока не получит новый секрет. Попытки повторяются три дня.',
  'WEBHOOK.TEST': 'Отправить тестовое сообщение',
  'WEBHOOK.TEST_ARRIVED': 'Получатель принял тестовое сообщение',
  'WEBHOOK.RESEND': 'Отправить снова',
  'WEBHOOK.RESENT': 'Сообщение поставлено в очередь',
  'WEBHOOK.DELETE_WARNING': 'Вместе с ним удаляются журнал и ожидающие сообщения. Это действие нельзя отменить.',
  'WEBHOOK.NO_DELIVERIES': 'Каждое сообщение вебхука хранится здесь до 30 дней.',
  'WEBHOOK.ANSWERED': 'Получатель ответил %{code}',
  'WEBHOOK.REDIRECTED': 'Получатель ответил %{code}. Перенаправления не выполняются.',
  'WEBHOOK.UNREACHABLE': 'Получатель недоступен (%{code})',
  'WEBHOOK.PROBLEM.ETIMEDOUT': 'Получатель не ответил вовремя',
  'WEBHOOK.PROBLEM.ADDRESS_NOT_ALLOWED': 'Адрес частный и не указан в WEBHOOK_ALLOWED_HOSTS',
  'WEBHOOK.PROBLEM.OWNER_MAY_NOT_READ': 'Владельца больше нет, или он не может читать эти записи',
  'API.WEBHOOK_ADDRESS_NOT_ALLOWED': 'Локальный или частный адрес должен быть указан в настройке WEBHOOK_ALLOWED_HOSTS',
  'API.WEBHOOK_EVENT_UNKNOWN': 'События «%{event}» не существует',
  'API.WEBHOOK_EVENT_NOT_READABLE': 'Владелец вебхука не может читать то, что отправляет «%{event}»',
  'API.WEBHOOK_NEEDS_PERSON': 'Вебхук отправляет данные с правами человека, поэтому создать его должен человек',
  'API.WEBHOOK_IS_OFF': 'Сначала включите вебхук',
  'NOTIFICATION.failingWebhooks': 'Вебхуки со сбоями: %{subject}',
  'TASKS.erasePayloads': 'Данные человека стираются из доставок вебхуков',
} satisfies Translation<typeof english>;
