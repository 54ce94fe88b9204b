// What happens to a screenshot on its way to us.
import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import type { Picture } from '../../src/scan/picture.ts';

export interface Wear {
  readonly scale: number;
  /** False repeats pixels, as a game that enlarges its own bitmaps does. */
  readonly isSmooth: boolean;
  /** A JPEG quality, if it was saved as one. */
  readonly quality?: number;
}

export async function worn(canvas: Canvas, { scale, isSmooth, quality }: Wear): Promise<Picture> {
  const [width, height] = [Math.round(canvas.width * scale), Math.round(canvas.height * scale)];
  const copy = createCanvas(width, height);
  const pen = copy.getContext('2d');
  pen.imageSmoothingEnabled = isSmooth;
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(canvas, 0, 0, width, height);
  if (quality) pen.drawImage(await loadImage(copy.toBuffer('image/jpeg', Math.round(quality))), 0, 0);
  return { width, height, data: pen.getImageData(0, 0, width, height).data };
}
