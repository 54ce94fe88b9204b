// What a picture's header tells, before any of it is decoded.
import { imageDimensionsFromData } from 'image-dimensions';
import { DemineError } from '../core/errors.ts';

const MOST_MEGAPIXELS = 50;
/** PNG, JPEG, GIF, WebP, and HEIC or AVIF. */
const SIGNATURES = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:avi|hei|mif))/s;

export function isPicture(bytes: Uint8Array): boolean {
  return SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

/** The picture's type, such as `png`. Refuses what is no picture, and one that is too large to decode. */
export function checkPictureHeader(bytes: Uint8Array): string {
  if (bytes.length === 0) throw new DemineError('empty-file', {});
  if (!isPicture(bytes)) throw new DemineError('not-a-picture', {});
  const header = imageDimensionsFromData(bytes);
  if (!header?.width || !header.height) throw new DemineError('damaged-picture', {});
  const { width, height, type } = header;
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new DemineError('picture-too-large', { width, height, mostMegapixels: MOST_MEGAPIXELS });
  }
  return type;
}
