import type english from '../en/content';
import type { Translation } from '../../web/i18n/translation';

export default {
  'VALIDATION.NOT_TRANSLATED': 'Нет такого языка или такого переводимого поля',
  'API.MOVE_TWO_PLACES': 'Укажите либо предыдущую запись, либо следующую, но не обе',
  'API.MOVE_OTHER_PARENT': 'Эти записи относятся к разным родительским, поэтому общего порядка у них нет',
  'TRANSLATION.IN.ru': 'По-русски',
  'TRANSLATION.MISSING': 'Перевода пока нет',
  'PUBLICATION.STATE': 'Публикация',
  'PUBLICATION.published': 'Опубликовано',
  'PUBLICATION.scheduled': 'Запланировано',
  'PUBLICATION.draft': 'Черновик',
  'PUBLICATION.PUBLISH': 'Опубликовать',
  'PUBLICATION.UNPUBLISH': 'Снять с публикации',
  'PUBLICATION.TITLE.PUBLISH':
    'Опубликовать %{count} запись |||| Опубликовать %{count} записи |||| Опубликовать %{count} записей',
  'PUBLICATION.TITLE.UNPUBLISH':
    'Снять с публикации %{count} запись |||| Снять с публикации %{count} записи |||| Снять с публикации %{count} записей',
  'PUBLICATION.DONE.PUBLISH': 'Опубликовано: %{name}',
  'PUBLICATION.DONE.UNPUBLISH': 'Теперь черновик: %{name}',
  'PUBLICATION.EFFECT.PUBLISH': 'Читатели сразу увидят эти записи, в том числе запланированные на потом.',
  'PUBLICATION.EFFECT.UNPUBLISH': 'Эти записи станут черновиками, и читатели перестанут их видеть.',
  'ORDER.REORDER': 'Порядок',
  'ORDER.CHOOSE_PARENT': 'У этих записей свой порядок внутри каждой записи, к которой они относятся. Выберите её.',
  'ORDER.MOVE': 'Переместить',
  'ORDER.MOVE_TO': 'Переместить…',
  'ORDER.POSITION': 'Позиция',
  'ORDER.NOW_AT': 'Сейчас: %{position} из %{total}.',
  'ORDER.TO_START': 'В начало',
  'ORDER.TO_END': 'В конец',
  'ORDER.MOVED': '%{name}: теперь %{position} из %{total}',
  'ORDER.GRIP_HINT': 'Перетащите, нажмите стрелку вверх или вниз, Home или End либо Enter, чтобы ввести позицию.',
} satisfies Translation<typeof english>;
