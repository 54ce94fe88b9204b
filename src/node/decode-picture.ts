import { DemineError } from '../core/errors.ts';
import { checkPictureHeader } from '../formats/picture.ts';
import type { Picture } from '../scan/picture.ts';

const PNG_END = Buffer.from('\0\0\0\0IEND\xae\x42\x60\x82', 'latin1');

const DECODERS: Partial<Record<string, () => Promise<(bytes: Buffer) => Picture>>> = {
  async png() {
    const { PNG } = await import('pngjs');
    // Some phones append notes of their own to a screenshot, which the decoder would refuse.
    return (bytes) => PNG.sync.read(bytes.subarray(0, bytes.indexOf(PNG_END) + PNG_END.length));
  },
  async jpeg() {
    const { decode } = await import('jpeg-js');
    return (bytes) => decode(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 });
  },
};

export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  const type = checkPictureHeader(bytes);
  const decode = await DECODERS[type]?.();
  if (!decode) throw new DemineError('picture-type', { type });
  try {
    return decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw new DemineError('damaged-picture', {});
  }
}
