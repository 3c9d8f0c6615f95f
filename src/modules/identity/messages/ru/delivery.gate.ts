import type english from '../en/delivery.gate';
import type { Translation } from '../translation';

export default {
  'API.SMS_NUMBER_REFUSED': 'Служба SMS не принимает этот номер, поэтому код не отправлен',
  'API.SMS_UNAVAILABLE': 'Служба SMS недоступна. Повторите позже.',
} satisfies Translation<typeof english>;
