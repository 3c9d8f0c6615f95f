import type { Translation } from 'haven-console/gate';
import type english from '../en/tokens';

export default {
  'SERVICE_TOKEN.TITLE': 'Токен для «%{name}»',
  'SERVICE_TOKEN.SHOWN_ONCE': 'Он показывается только сейчас. Сохраните его там, где скрипт хранит секреты.',
  'SERVICE_TOKEN.LOST': 'Токен выпущен, но ответ с ним потерялся. Удалите этот токен и выпустите новый.',
  'SERVICE_TOKEN.COPY': 'Скопировать токен',
  'SERVICE_TOKEN.CLOSE': 'Закрыть, не скопировав?',
  'SERVICE_TOKEN.REVOKE': 'Отозвать',
  'SERVICE_TOKEN.REVOKE_ASK': 'Скрипты, которые его используют, сразу перестанут работать. Отменить это нельзя.',
  'SERVICE_TOKEN.DELETE_WARNING': 'Скрипты, которые его используют, сразу перестанут работать. Его события останутся.',
  'NOTIFICATION.expiringTokens': 'Сервисные токены, истекающие в ближайшие 30 дней: %{subject}',
  'VALIDATION.TOKEN_EXPIRY_PAST': 'Выберите сегодняшний или более поздний день',
  'API.SERVICE_TOKEN_REVOKED': 'Этот сервисный токен отозван',
  'API.SERVICE_TOKEN_EXPIRED': 'Срок действия этого сервисного токена истёк',
  'API.SERVICE_TOKEN_SUSPENDED': 'Тот, кто выпустил этот токен, больше не вправе их выпускать',
} satisfies Translation<typeof english>;
