import { eastAsianWidthType } from 'get-east-asian-width';
import { BOLD, type Canvas, type Style, TAIL } from './canvas.ts';

const PLAIN: Style = { ink: '', paper: '', effects: '' };
const CLEAR = '\x1b[0m\x1b[2J';
const HOLD = '\x1b[?2026h';
const SHOW = '\x1b[?2026l';
/** Output longer than this may reach the terminal in pieces, so it is asked to show it all at once. */
const HOLD_FROM = 1000;
const UNKNOWN = -1;

/** Turns each picture into the output that changes the last one into it. */
export class Painter {
  #shown: Canvas | undefined;
  #pen = PLAIN;

  /** For when the screen may hold anything: the next picture is painted whole. */
  forget(): void {
    this.#shown = undefined;
  }

  paint(canvas: Canvas): string {
    const isSameSize = this.#shown?.width === canvas.width && this.#shown.height === canvas.height;
    const shown = isSameSize ? this.#shown : undefined;
    if (!shown) this.#pen = PLAIN;
    let output = shown ? '' : CLEAR;
    for (let y = 0; y < canvas.height; y++) output += this.#paintRow(canvas, shown, y);
    this.#shown = canvas;
    return output.length > HOLD_FROM ? HOLD + output + SHOW : output;
  }

  #paintRow(canvas: Canvas, shown: Canvas | undefined, y: number): string {
    const { width, characters, styles } = canvas;
    let output = '';
    let column = UNKNOWN;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const character = characters[at];
      const style = styles[at];
      if (character === TAIL) continue;
      if (shown?.characters[at] === character && looksSame(character, style, shown.styles[at])) continue;
      if (column === UNKNOWN) output += `\x1b[${y + 1};${x + 1}H`;
      else if (column !== x) output += `\x1b[${x - column}C`;
      output += this.#penFor(character, style, styles[at + 1] !== style);
      output += character;
      column = hasAgreedWidth(character) ? x + (characters[at + 1] === TAIL ? 2 : 1) : UNKNOWN;
    }
    return output;
  }

  /** A blank that ends a run of its style needs only the paper. */
  #penFor(character: string, style: Style, endsRun: boolean): string {
    if (looksSame(character, style, this.#pen)) return '';
    const isPaperEnough = character === ' ' && endsRun && !marksBlanks(style) && !marksBlanks(this.#pen);
    return this.#takePen(isPaperEnough ? { ...this.#pen, paper: style.paper } : style);
  }

  #takePen(style: Style): string {
    const isReset = this.#pen.effects !== '' && this.#pen.effects !== style.effects;
    const pen = isReset ? PLAIN : this.#pen;
    let codes = isReset ? ';0' : '';
    if (style.effects !== pen.effects) codes += `;${style.effects}`;
    if (style.ink !== pen.ink) codes += `;${style.ink || 39}`;
    if (style.paper !== pen.paper) codes += `;${style.paper || 49}`;
    this.#pen = style;
    return `\x1b[${codes.slice(1)}m`;
  }
}

function looksSame(character: string, one: Style, other: Style): boolean {
  if (one === other) return true;
  if (one.paper !== other.paper) return false;
  if (character === ' ' && !marksBlanks(one) && !marksBlanks(other)) return true;
  return one.ink === other.ink && one.effects === other.effects;
}

function marksBlanks({ effects }: Style): boolean {
  return effects !== '' && effects !== BOLD;
}

/** Terminals set up for Chinese draw signs such as × two columns wide, which must not shift what follows. */
function hasAgreedWidth(character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80 || eastAsianWidthType(code) !== 'ambiguous';
}
