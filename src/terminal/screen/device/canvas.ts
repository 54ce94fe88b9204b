import type { Point } from '../../../core/path.ts';
import { characterWidth } from '../../text-width.ts';

/** Each part is a parameter of the terminal's "select graphic rendition" code, or empty for the default. */
export interface Style {
  readonly ink: string;
  readonly paper: string;
  readonly effects: string;
}

export const BOLD = '1';
export const UNDERLINE = '4';
export const REVERSE = '7';

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What the right half of a wide character holds. */
export const TAIL = '';

export function contains({ x, y, width, height }: Rectangle, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** One picture of the screen, a character and a style for each column. Whatever falls outside is cut off. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly characters: string[];
  readonly styles: Style[];

  constructor(width: number, height: number, background: Style) {
    this.width = width;
    this.height = height;
    this.characters = new Array<string>(width * height).fill(' ');
    this.styles = new Array<Style>(width * height).fill(background);
  }

  /** Sets one column to a narrow character. */
  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const { characters } = this;
    const at = y * this.width + x;
    // Half a wide character cannot be shown.
    if (characters[at] === TAIL) characters[at - 1] = ' ';
    if (x + 1 < this.width && characters[at + 1] === TAIL) characters[at + 1] = ' ';
    characters[at] = character;
    this.styles[at] = style;
  }

  /** Writes printable text, and returns the column after it. */
  write(x: number, y: number, text: string, style: Style): number {
    let column = x;
    let last: number | undefined;
    for (const character of text) {
      const width = characterWidth(character);
      if (width === 0) {
        if (last !== undefined) this.characters[last] += character;
        continue;
      }
      for (let part = 0; part < width; part++) this.put(column + part, y, ' ', style);
      const fits = column >= 0 && column + width <= this.width && y >= 0 && y < this.height;
      last = fits ? y * this.width + column : undefined;
      if (last !== undefined) {
        this.characters[last] = character;
        if (width === 2) this.characters[last + 1] = TAIL;
      }
      column += width;
    }
    return column;
  }

  fill({ x, y, width, height }: Rectangle, style: Style): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, ' ', style);
    }
  }
}
