// Drawing within a square that runs from -1 to 1.
import { GlobalFonts, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Colour } from '../../src/scan/glyphs/tile.ts';
import { css } from './colours.ts';

export type Pen = SKRSContext2D;
export type Drawing = (pen: Pen) => void;

export function fill(pen: Pen, path: string, colour: Colour): void {
  pen.fillStyle = css(colour);
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, path: string, colour: Colour, width: number): void {
  pen.strokeStyle = css(colour);
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** `font` is a style and a family, such as `['bold', 'Lato']`. The text's ink fills the square. */
export function write(pen: Pen, text: string, font: readonly string[], colour: Colour, thicken = 0): void {
  const [style, family] = font;
  if (!isInstalled(family))
    throw new Error(`Install the font ${family}: docs/pictures.md lists the packages.`);
  pen.font = `${style} 40px "${family}"`;
  const ink = pen.measureText(text);
  const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
  const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
  const scale = 2 / Math.max(height, 0.8 * width, 1);
  const [x, y] = [ink.actualBoundingBoxLeft - width / 2, ink.actualBoundingBoxAscent - height / 2];
  pen.save();
  pen.scale(scale, scale);
  pen.fillStyle = css(colour);
  pen.fillText(text, x, y);
  if (thicken > 0) {
    pen.strokeStyle = css(colour);
    pen.lineJoin = 'round';
    pen.lineWidth = thicken / scale;
    pen.strokeText(text, x, y);
  }
  pen.restore();
}

const installed = new Set(GlobalFonts.families.map(({ family }) => family));

function isInstalled(family: string): boolean {
  return installed.has(family);
}
