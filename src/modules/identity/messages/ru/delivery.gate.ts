import type { Translation } from 'haven-console/gate';
import type english from '../en/delivery.gate';

export default {
  'API.SMS_NUMBER_REFUSED': 'Служба SMS не принимает этот номер, поэтому код не отправлен',
  'API.SMS_UNAVAILABLE': 'Служба SMS недоступна. Повторите позже.',
} satisfies Translation<typeof english>;
