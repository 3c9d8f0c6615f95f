import type { Translation } from 'haven-console/gate';
import type english from '../en/firewall.gate';

export default {
  'API.IP_BLOCKED': 'Ваш адрес %{ip} заблокирован. Обратитесь к администратору.',

  'API.SCANNERS_NOT_ALLOWED': 'Сканерам и ботам доступ запрещён',
} satisfies Translation<typeof english>;
