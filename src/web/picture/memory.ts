// The picture and the player's corrections outlast a reload, in the tab's own memory.
import type { Checked, Scanner } from '../../play/scanner/scanner.ts';
import type { Picture } from '../../scan/picture.ts';
import type { Scan } from '../../scan/scan.ts';
import { recall, remember } from '../platform/tab-memory.ts';
import { paint, pictureIn } from './pixels.ts';

interface Memory {
  /** In base 64. */
  readonly jpeg: string;
  readonly scan?: Omit<Scan, 'cells' | 'lookAlikes'> & Record<'cells' | 'lookAlikes', number[]>;
  readonly typedTotal?: string;
}

const KEY = 'picture';
/** Browsers give a tab about 5 MB, and other things need some. */
const MOST_CHARACTERS = 2_000_000;

const jpegs = new WeakMap<Picture, string>();

/** Puts back what the tab held, unless a new picture comes first, and keeps what it holds from now on. */
export async function keepInTab(scanner: Scanner): Promise<void> {
  const kept = recall(KEY) as Memory | null | undefined;
  remember(KEY, () => (scanner.picture ? memoryOf(scanner.picture, scanner.checked) : kept));
  if (!kept) return;
  const picture = await pictureIn(Uint8Array.from(atob(kept.jpeg), (byte) => byte.charCodeAt(0)));
  if (scanner.picture) return;
  jpegs.set(picture, kept.jpeg);
  const { scan, typedTotal } = kept;
  const arrays = scan && {
    cells: Uint8Array.from(scan.cells),
    lookAlikes: Uint16Array.from(scan.lookAlikes),
  };
  scanner.take(picture, scan && arrays && { scan: { ...scan, ...arrays }, typedTotal });
}

function memoryOf(picture: Picture, checked: Checked | undefined): Memory | undefined {
  const jpeg = jpegs.get(picture) ?? jpegOf(picture);
  jpegs.set(picture, jpeg);
  if (jpeg.length > MOST_CHARACTERS) return undefined;
  if (!checked) return { jpeg };
  const { scan, typedTotal } = checked;
  return { jpeg, typedTotal, scan: { ...scan, cells: [...scan.cells], lookAlikes: [...scan.lookAlikes] } };
}

function jpegOf(picture: Picture): string {
  const canvas = document.createElement('canvas');
  paint(canvas, picture, { left: 0, top: 0, width: picture.width, height: picture.height });
  return canvas.toDataURL('image/jpeg', 0.9).split(',')[1];
}
