import type { PercentCrop } from 'react-image-crop';

const MAX_WIDTH = 1920;
const QUALITY = 0.9;

/**
 * The chosen area as a JPEG within `maxBytes`. The browser has already turned the picture upright,
 * and a canvas carries none of its metadata over.
 */
export async function cropToJpeg(image: HTMLImageElement, crop: PercentCrop, maxBytes: number): Promise<Blob> {
  const [unitX, unitY] = [image.naturalWidth / 100, image.naturalHeight / 100];
  const [width, height] = [crop.width * unitX, crop.height * unitY];
  for (let scale = Math.min(1, MAX_WIDTH / width); ; scale *= 0.8) {
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    // JPEG has no transparency, which would otherwise turn black.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, crop.x * unitX, crop.y * unitY, width, height, 0, 0, canvas.width, canvas.height);
    const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', QUALITY));
    if (!jpeg) throw new Error('The canvas gave no picture.');
    if (jpeg.size <= maxBytes || canvas.width === 1) return jpeg;
  }
}
