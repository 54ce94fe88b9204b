import type { Size } from '../../core/grid.ts';
import { textWidth } from '../text-width.ts';
import { Canvas, type Rectangle, type Style } from './device/canvas.ts';
import type { Look, Tone } from './look/look.ts';

/** A run of text in one style. With `onClick` it is a button. */
export interface Span {
  readonly text: string;
  readonly tone: Tone | Style;
  readonly onClick?: () => void;
}

export interface Hotspot extends Rectangle {
  readonly onClick: () => void;
}

export function widthOf(spans: readonly Span[]): number {
  return spans.reduce((width, { text }) => width + textWidth(text), 0);
}

/** One picture in the making, and the places in it that can be clicked. */
export class Drawing implements Size {
  readonly width: number;
  readonly height: number;
  readonly look: Look;
  readonly canvas: Canvas;
  readonly hotspots: Hotspot[] = [];
  readonly #spell: (text: string) => string;

  /** `spell` puts text into the characters that the terminal can show. */
  constructor({ width, height }: Size, look: Look, spell: (text: string) => string) {
    this.width = width;
    this.height = height;
    this.look = look;
    this.canvas = new Canvas(width, height, look.tones.text);
    this.#spell = spell;
  }

  /** Returns the column after the text. */
  write(x: number, y: number, text: string, tone: Span['tone']): number {
    return this.canvas.write(x, y, this.#spell(text), this.#styleOf(tone));
  }

  writeSpans(x: number, y: number, spans: readonly Span[]): void {
    let column = x;
    for (const { text, tone, onClick } of spans) {
      const end = this.write(column, y, text, tone);
      if (onClick) this.hotspots.push({ x: column, y, width: end - column, height: 1, onClick });
      column = end;
    }
  }

  /** The column at which something of this width is centred. */
  centre(width: number): number {
    return Math.max(0, (this.width - width) >> 1);
  }

  fillRow(y: number, tone: Tone): void {
    this.canvas.fill({ x: 0, y, width: this.width, height: 1 }, this.#styleOf(tone));
  }

  #styleOf(tone: Span['tone']): Style {
    return typeof tone === 'string' ? this.look.tones[tone] : tone;
  }
}
