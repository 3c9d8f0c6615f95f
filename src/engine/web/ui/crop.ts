import type { PercentCrop } from 'react-image-crop';
import { IMAGE_TYPES } from '../../contract/kinds/file';

const MAX_WIDTH = 1920;
const QUALITY = 0.9;

const WHOLE: PercentCrop = { unit: '%', x: 0, y: 0, width: 100, height: 100 };

function hasTransparency(context: CanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if ((data[alpha] as number) < 255) return true;
  return false;
}

/**
 * The chosen area within `maxBytes`: a JPEG, or a PNG if any of it is transparent. The browser has already turned the
 * picture upright, and a canvas carries none of its metadata over.
 */
export async function cropped(file: File, image: HTMLImageElement, crop: PercentCrop, maxBytes: number): Promise<File> {
  const { naturalWidth, naturalHeight } = image;
  // An area that reached a fraction of a pixel beyond the picture would have a transparent edge.
  const left = Math.max(0, (crop.x * naturalWidth) / 100);
  const top = Math.max(0, (crop.y * naturalHeight) / 100);
  const width = Math.min(naturalWidth - left, (crop.width * naturalWidth) / 100);
  const height = Math.min(naturalHeight - top, (crop.height * naturalHeight) / 100);
  for (let scale = Math.min(1, MAX_WIDTH / width); ; scale *= 0.8) {
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
    const isPng = file.type !== 'image/jpeg' && hasTransparency(context);
    const type = isPng ? 'image/png' : 'image/jpeg';
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, QUALITY));
    if (!picture) throw new Error('The canvas gave no picture.');
    if (picture.size <= maxBytes || canvas.width === 1)
      return new File([picture], `${file.name.replace(/\.\w+$/, '')}.${isPng ? 'png' : 'jpg'}`, { type });
  }
}

/**
 * The whole picture: the file itself if it can be stored, or else drawn anew in its own shape. A GIF would lose its
 * motion by that, so one that is too large is left to be refused. Rejects if the browser cannot read the picture.
 */
export async function uncropped(file: File, maxBytes: number): Promise<File> {
  if (file.type === 'image/gif' || (IMAGE_TYPES.includes(file.type) && file.size <= maxBytes)) return file;
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return await cropped(file, image, WHOLE, maxBytes);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
