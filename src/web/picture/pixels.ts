// Between a picture's file, its pixels and a canvas.
import { DemineError } from '../../core/errors.ts';
import { checkPictureHeader } from '../../formats/picture.ts';
import { type Box, type Picture, searchFactorOf } from '../../scan/picture.ts';

/** Any picture that the browser can decode. A very large one is shrunk, as the reader would shrink it. */
export async function pictureIn(bytes: Uint8Array): Promise<Picture> {
  const type = checkPictureHeader(bytes);
  const bitmap = await createImageBitmap(new Blob([bytes as BlobPart])).catch(() => {
    throw type === 'png' || type === 'jpeg'
      ? new DemineError('damaged-picture', {})
      : new DemineError('picture-type', { type });
  });
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.ceil(side / searchFactorOf(bitmap)),
  );
  const context = contextOf(Object.assign(document.createElement('canvas'), { width, height }));
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** Sizes the canvas to a part of the picture, and draws that. */
export function paint(canvas: HTMLCanvasElement, picture: Picture, { left, top, width, height }: Box): void {
  const pixels = new ImageData(picture.data as Uint8ClampedArray<ArrayBuffer>, picture.width);
  contextOf(Object.assign(canvas, { width, height })).putImageData(pixels, -left, -top);
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas');
  return context;
}
