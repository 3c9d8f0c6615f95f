import type english from '../en/grid';
import type { Translation } from '../../web/i18n/translation';

export default {
  'GRID.COLUMNS': 'Столбцы',
  'GRID.MOVE_UP': 'Поднять',
  'GRID.MOVE_DOWN': 'Опустить',
  'GRID.VIEWS': 'Сохранённые виды',
  'GRID.NO_VIEWS': 'У вас пока нет сохранённых видов этого списка.',
  'GRID.VIEW_NAME': 'Название вида',
  'GRID.VIEW_HINT': 'Сохраняет текущие поиск, фильтры и порядок.',
  'GRID.VIEW_REPLACES': 'Заменит вид с таким названием.',
  'GRID.AS_TILES': 'Показать плитками',
  'GRID.AS_ROWS': 'Показать строками',
  'GRID.HELD': 'Список изменился. Он обновится, когда вы уберёте указатель.',
  'GRID.SELECT': 'Выбрать',
  'GRID.SELECT_PAGE': 'Выбрать все на этой странице',
  'GRID.SHOW_PICTURE': 'Показать изображение',
  'DELETION.cascade': 'Также будут удалены: %{rows}.',
  'DELETION.clear': 'Останутся, но потеряют связь: %{rows}.',
  'DELETION.restrict': 'То, что ещё используется, удалить нельзя. Используют: %{rows}.',
  'DELETION.OF_FIRST': 'Числа даны для первых %{count} записей.',
  'RECORD.DUPLICATE': 'Дублировать',
  'RECORD.COPY_MARK': '(копия)',
  'BULK.SELECTION': 'Выбранные записи',
  'BULK.SELECTED':
    'Выбрана %{smart_count} запись |||| Выбраны %{smart_count} записи |||| Выбрано %{smart_count} записей',
  'BULK.UNSELECT': 'Снять выбор',
  'BULK.EDIT_TITLE':
    'Изменить %{smart_count} запись |||| Изменить %{smart_count} записи |||| Изменить %{smart_count} записей',
  'BULK.DELETE_TITLE':
    'Удалить %{smart_count} запись |||| Удалить %{smart_count} записи |||| Удалить %{smart_count} записей',
  'BULK.FIELD': 'Какое поле изменить',
  'BULK.EDIT_HINT': 'Каждая выбранная запись получит значение ниже. Пустое значение очистит поле.',
  'BULK.SKIPPED': 'Вы решили оставить эту запись без изменений.',
  'BULK.DONE': 'Выполнено: %{done} из %{total}.',
  'BULK.REFUSED': 'Отклонено: %{count}.',
  'JUMP.TITLE': 'Перейти',
  'JUMP.HINT': 'Введите название раздела или записи',
  'JUMP.SCREEN': 'Раздел',
} satisfies Translation<typeof english>;
