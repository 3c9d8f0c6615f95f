import type { Translation } from 'haven-console/gate';
import type english from '../en/identity';

export default {
  'API.TOO_MANY_VIEWS': 'У списка может быть не больше %{max} видов. Сначала удалите один из них.',
} satisfies Translation<typeof english>;
