import type english from '../en/filters';
import type { Translation } from '../../web/i18n/translation';

export default {
  'VALIDATION.NOT_A_RANGE': 'Укажите две границы диапазона через запятую',
  'API.TOO_MANY_TO_FILTER':
    'Этот сервер не умеет применять такие фильтры, а браузеру для этого нужны все строки, не больше %{max}. Сначала сузьте список.',
} satisfies Translation<typeof english>;
