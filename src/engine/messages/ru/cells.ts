import type english from '../en/cells';
import type { Translation } from '../../web/i18n/translation';

export default {
  'CELL.NAME': '%{field} записи «%{name}»',
  'CELL.KEYS':
    'Стрелки — переход · F2 — правка · Enter — сохранить · Esc — отмена · Ctrl+Z — вернуть · Shift — выделить для копирования',
  'CELL.HELD': 'Список изменился. Он обновится, когда вы выйдете из ячеек.',
  'CELL.EMPTY': 'пусто',
  'CELL.READ_ONLY': 'Здесь это изменить нельзя',
  'CELL.NOT_PASTABLE': 'Это нельзя вставить. Измените значение в форме.',
  'CELL.IN_THE_FORM': 'Это поле изменяется в форме. Откройте её клавишей F2',
  'CELL.YES_OR_NO': 'Укажите «Да» или «Нет»',
  'CELL.SAVED': 'Сохранено: %{cell}',
  'CELL.NOT_SAVED': 'Не сохранено',
  'CELL.NOT_SAVED_IN': 'Не сохранено: %{cell}',
  'CELL.UNSAVED': 'Эти ячейки не сохранены',
  'CELL.SHOW': 'Показать',
  'CELL.DISCARD': 'Отбросить',
  'CELL.THEIRS': 'Кто-то другой изменил значение на',
  'CELL.KEEP_OR_TAKE': 'Enter сохранит ваше, Esc оставит это.',
  'CELL.CHANGED_SINCE': 'Ничего не изменено: кто-то другой уже исправил поле %{cell}',
  'CELL.NOTHING_TO.undo': 'Отменять нечего',
  'CELL.NOTHING_TO.redo': 'Повторять нечего',
  'CELL.DONE.undo':
    'Отменено в %{smart_count} ячейке |||| Отменено в %{smart_count} ячейках |||| Отменено в %{smart_count} ячейках',
  'CELL.DONE.redo':
    'Повторено в %{smart_count} ячейке |||| Повторено в %{smart_count} ячейках |||| Повторено в %{smart_count} ячейках',
  'PASTE.TITLE': 'Изменить эти ячейки?',
  'PASTE.CELL': 'Ячейка',
  'PASTE.NOW': 'Сейчас',
  'PASTE.NEW': 'Станет',
  'PASTE.WOULD_CHANGE':
    'Изменится %{smart_count} ячейка. |||| Изменятся %{smart_count} ячейки. |||| Изменится %{smart_count} ячеек.',
  'PASTE.NO_CHANGE': 'В ячейках уже эти значения.',
  'PASTE.REFUSED':
    'Чтобы сохранить, исправьте или пропустите %{smart_count} ячейку. |||| Чтобы сохранить, исправьте или пропустите %{smart_count} ячейки. |||| Чтобы сохранить, исправьте или пропустите %{smart_count} ячеек.',
  'PASTE.LEAVE_OUT': 'Пропустить',
  'PASTE.DAY_FIRST': 'В датах сначала идёт день.',
  'PASTE.STALE': 'Ничего не сохранено: кто-то только что изменил одну из этих строк. Проверьте их ещё раз.',
  'PASTE.STORED':
    'Изменена %{smart_count} ячейка |||| Изменены %{smart_count} ячейки |||| Изменено %{smart_count} ячеек',
  'PASTE.TOO_MANY_ROWS':
    'Ничего не вставлено. Скопировано строк: %{pasted}, а отсюда до конца страницы их %{room}. Покажите больше строк или воспользуйтесь импортом.',
  'PASTE.TOO_MANY_COLUMNS':
    'Ничего не вставлено. Скопировано столбцов: %{pasted}, а отсюда до правого края их %{room}.',
  'API.NO_BATCH': 'Этот сервер не может сохранить вставленные ячейки. Измените их по одной.',
  'RECORD.SAVE_AND_NEXT': 'Сохранить и далее',
} satisfies Translation<typeof english>;
