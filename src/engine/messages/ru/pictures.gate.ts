import type english from '../en/pictures.gate';
import type { Translation } from '../../web/i18n/translation';

export default {
  'VALIDATION.HEIC_IMAGE':
    'Это фото в формате HEIC. Сохраните его как JPEG или выберите на iPhone Настройки → Камера → Форматы → Наиболее совместимый.',
  'VALIDATION.TOO_MANY_PIXELS': 'Слишком много пикселей: %{width} × %{height}. Уменьшите до %{megapixels} Мп.',
  'API.PICTURES_BUSY': 'Сервер занят другими изображениями. Повторите через минуту.',
} satisfies Translation<typeof english>;
