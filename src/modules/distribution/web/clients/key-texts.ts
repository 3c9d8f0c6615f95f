import { formatMinute, serverNow, t, type Records } from 'haven-console/gate';
import { daysOfNewKey } from '../../contract/api-key';

const DAY_MS = 24 * 3600 * 1000;

const inDays = (days: number): string => formatMinute(new Date(serverNow() + days * DAY_MS).toISOString());

export const validityText = (days: number): string =>
  days === 0 ? t('CLIENT.KEY_ENDS_BODY') : t('CLIENT.KEY_VALIDITY_BODY', { until: inDays(days) });

export const regenerationText = ({ apiKeyValidity }: Records['client']): string =>
  t('CLIENT.REGENERATE_KEY_BODY', { until: inDays(daysOfNewKey(apiKeyValidity)) });

export function restorationText({ previousKeyExpiresAt: at }: Records['client']): string {
  if (!at) return t('CLIENT.RESTORE_KEY_BODY');
  const key = Date.parse(at) > serverNow() ? 'CLIENT.RESTORE_KEY_UNTIL' : 'CLIENT.RESTORE_EXPIRED_KEY';
  return t(key, { until: formatMinute(at) });
}
