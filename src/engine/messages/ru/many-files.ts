import type english from '../en/many-files';
import type { Translation } from '../../web/i18n/translation';

export default {
  'FILES.ADD': 'Добавить файлы',
  'FILES.CHOOSE': 'Выбрать файлы',
  'FILES.HINT': 'Или перетащите их сюда. Каждый станет записью.',
  'FILES.KEEPS_SHAPE': 'Без обрезки изображение сохраняет форму.',
  'FILES.DROP_NOW': 'Отпустите файлы: каждый станет записью',
  'FILES.UPLOAD':
    'Загрузить %{smart_count} файл |||| Загрузить %{smart_count} файла |||| Загрузить %{smart_count} файлов',
  'FILES.RETRY':
    'Повторить %{smart_count} файл |||| Повторить %{smart_count} файла |||| Повторить %{smart_count} файлов',
  'FILES.WAITING': 'В очереди',
  'FILES.DONE': 'Добавлен',
  'FILES.WRONG_TYPE': 'Этот список принимает только: %{kinds}',
  'FILES.KIND.image': 'изображения',
  'FILES.KIND.video': 'видео',
  'FILES.KIND.audio': 'аудио',
  'FILES.TOO_MANY':
    'За раз принимается до %{max} файлов. Не вошло: %{count}. Закройте окно после загрузки и добавьте их отдельно.',
} satisfies Translation<typeof english>;
