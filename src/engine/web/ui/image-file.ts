import { isHeic } from '../../contract/kinds/file';
import { t } from '../i18n';

const HEIF_BRAND = /^ftyp(?:hei[cxms]|hev[cxms]|m[is]f1)$/;

/** Safari can show a HEIC photo, and the crop then makes a JPEG of it. So that is found by trying. */
export const mayBeImage = (file: File): boolean => file.type.startsWith('image/') || isHeic(file);

/** Why a picture could not be shown. The content counts too, since a HEIC photo is often merely renamed to .jpg. */
export async function whyUnreadable(file: File): Promise<string> {
  const brand = await file
    .slice(4, 12)
    .text()
    .catch(() => '');
  return t(isHeic(file) || HEIF_BRAND.test(brand) ? 'VALIDATION.HEIC_IMAGE' : 'TOASTER.SELECT_IMAGE_ONLY');
}
