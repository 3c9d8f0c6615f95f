import type english from '../en/choices';
import type { Translation } from '../../web/i18n/translation';

export default {
  'VALIDATION.REFERENCE_NOT_OFFERED': 'Выбранная запись не из тех, что предлагает это поле',
  'VALIDATION.TRANSITION_NOT_ALLOWED': '«%{from}» нельзя изменить на «%{to}»',
  'VALIDATION.CANNOT_BE_CLEARED': '«%{from}» нельзя очистить',
  'WORKFLOW.CHANGE': '%{field}: изменить на «%{value}»',
  'WORKFLOW.NO_WAY_BACK': 'Сразу вернуть прежнее значение будет нельзя.',
} satisfies Translation<typeof english>;
