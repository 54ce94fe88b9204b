import type { Face } from '../../core/face.ts';
import { type Look, unpackLook } from './look.ts';
import type { Light } from './scene.ts';
import { DIGITS, SHAPES, UNITS } from './shapes.ts';

/** The colour of a name such as `cover`, which the theme gives as `--cover`. */
export type Palette = (name: string) => string;

/** Each look, drawn once at the exact size in device pixels and then copied, which keeps it crisp and quick. */
export class Sprites {
  readonly pixels: number;
  readonly #palette: Palette;
  readonly #drawn = new Map<number, HTMLCanvasElement>();

  constructor(pixels: number, palette: Palette) {
    this.pixels = pixels;
    this.#palette = palette;
  }

  get(look: number): HTMLCanvasElement {
    let sprite = this.#drawn.get(look);
    if (!sprite) {
      sprite = Object.assign(document.createElement('canvas'), { width: this.pixels, height: this.pixels });
      new Pen(contextOf(sprite), this.pixels, this.#palette).draw(unpackLook(look));
      this.#drawn.set(look, sprite);
    }
    return sprite;
  }
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // Opaque, so that copying and showing it needs no blending.
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}

const FADED = 0.2;
const FILLED_LIGHTS: readonly (Light | undefined)[] = ['safe', 'mine', 'guess'];

function groundOf(face: Face, isCovered: boolean): string {
  if (face === 'hit') return 'hit';
  if (face === 'mine') return 'mine-bed';
  return isCovered ? 'grid' : 'open';
}

class Pen {
  readonly #context: CanvasRenderingContext2D;
  readonly #pixels: number;
  readonly #palette: Palette;
  /** The grid line's thickness, in whole pixels. */
  readonly #line: number;

  constructor(context: CanvasRenderingContext2D, pixels: number, palette: Palette) {
    this.#context = Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
    this.#pixels = pixels;
    this.#palette = palette;
    this.#line = Math.max(1, Math.round(pixels / 28));
  }

  draw({ face, light, percent }: Look): void {
    const isBare = face === 'hidden' || face === 'question';
    const isCovered = isBare || face === 'flag' || face === 'flagged-mine' || face === 'wrong-flag';
    const fill = isBare && FILLED_LIGHTS.includes(light) ? light : undefined;
    this.#ground(groundOf(face, isCovered));
    const cover = fill
      ? this.#palette(`light-${fill}`)
      : this.#coverColour(isBare || percent !== 100 ? percent : undefined);
    if (isCovered && this.#palette('bevel') === 'none') this.#tile(cover);
    else if (isCovered) this.#bevelledTile(cover);
    if (light === 'faded') this.#context.globalAlpha = FADED;
    else if (light && !fill) this.#ring(light);
    const inner = this.#pixels - this.#line;
    this.#context.scale(inner / UNITS, inner / UNITS);
    if (fill) this.#verdict(fill, percent);
    else if (isBare && percent !== undefined) this.#percent(percent, 'heat-ink');
    else this.#face(face);
  }

  #ground(colour: string): void {
    const context = this.#context;
    context.fillStyle = this.#palette('grid');
    context.fillRect(0, 0, this.#pixels, this.#pixels);
    context.fillStyle = this.#palette(colour);
    context.fillRect(0, 0, this.#pixels - this.#line, this.#pixels - this.#line);
  }

  #coverColour(percent: number | undefined): string {
    const colour = this.#palette;
    if (percent === undefined) return colour('cover');
    if (percent === 0) return colour('heat-safe');
    // The curve spreads out the low risks, which are the ones that a player chooses among.
    const share = Math.round(100 * (percent / 100) ** 0.7);
    return `color-mix(in oklab, ${colour('heat-high')} ${share}%, ${colour('heat-low')})`;
  }

  /** A raised key: lit from above, with a darker lip below. */
  #tile(colour: string): void {
    const context = this.#context;
    const side = this.#pixels - this.#line;
    const lip = Math.max(1, Math.round(side / 14));
    const paint = (style: string | CanvasGradient, height: number): void => {
      context.fillStyle = style;
      context.beginPath();
      context.roundRect(0, 0, side, height, side / 7);
      context.fill();
    };
    const sheen = context.createLinearGradient(0, 0, 0, side);
    sheen.addColorStop(0, this.#palette('sheen'));
    sheen.addColorStop(1, '#fff0');
    paint(colour, side);
    paint('#00000030', side);
    paint(colour, side - lip);
    paint(sheen, side - lip);
  }

  /** The classic square button. */
  #bevelledTile(colour: string): void {
    const context = this.#context;
    const side = this.#pixels;
    const edge = Math.max(2, Math.round(side / 9));
    context.fillStyle = this.#palette('bevel');
    context.fillRect(0, 0, side, side);
    this.#fill(`M0 0H${side}L0 ${side}z`, 'sheen');
    context.fillStyle = colour;
    context.fillRect(edge, edge, side - 2 * edge, side - 2 * edge);
  }

  #ring(light: Light): void {
    const context = this.#context;
    const side = this.#pixels - this.#line;
    const width = Math.max(2, Math.round(side / 11));
    context.save();
    context.beginPath();
    context.roundRect(width / 2, width / 2, side - width, side - width, side / 8);
    context.fillStyle = context.strokeStyle = this.#palette(`light-${light}`);
    context.lineWidth = width;
    if (light === 'clash') context.setLineDash([width, 2 * width]);
    context.stroke();
    context.globalAlpha = 0.18;
    context.fill();
    context.restore();
  }

  #verdict(light: Light, percent: number | undefined): void {
    if (light === 'safe') this.#stroke(SHAPES.tick, 'light-ink', 2.8);
    else if (light === 'mine') this.#mine('light-ink', 'light-mine');
    else if (percent === undefined) this.#stroke(SHAPES.target, 'light-ink', 2.2);
    else this.#percent(percent, 'light-ink');
  }

  #percent(percent: number, colour: string): void {
    const context = this.#context;
    if (percent === 0) this.#stroke(SHAPES.tick, colour, 2.4);
    else if (percent === 100) this.#mine(colour, 'heat-high');
    else {
      context.font = `600 10.5px ${this.#palette('font')}`;
      context.textAlign = 'center';
      context.fillStyle = this.#palette(colour);
      context.fillText(String(percent), UNITS / 2, 15.2);
    }
  }

  #face(face: Face): void {
    if (typeof face === 'number') this.#stroke(DIGITS[face], `number-${face}`, 2.9);
    else if (face === 'question') this.#stroke(SHAPES.question, 'pole', 2.5);
    else if (face === 'mine') this.#mine('mine', 'mine-bed');
    else if (face === 'hit') this.#mine('hit-ink', 'hit');
    else if (face !== 'hidden') this.#flag(face === 'wrong-flag');
  }

  #flag(isWrong: boolean): void {
    this.#context.globalAlpha = isWrong ? 0.5 : 1;
    this.#fill(SHAPES.pennant, 'flag');
    this.#stroke(SHAPES.pennant, 'flag', 1.3);
    this.#stroke(SHAPES.pole, 'pole', 1.8);
    this.#context.globalAlpha = 1;
    if (isWrong) this.#stroke(SHAPES.cross, 'pole', 2.2);
  }

  #mine(colour: string, shine: string): void {
    this.#stroke(SHAPES.mineSpikes, colour, 1.5);
    this.#fill(SHAPES.mineBody, colour);
    this.#fill(SHAPES.mineShine, shine);
  }

  #stroke(path: string, colour: string, width: number): void {
    this.#context.strokeStyle = this.#palette(colour);
    this.#context.lineWidth = width;
    this.#context.stroke(new Path2D(path));
  }

  #fill(path: string, colour: string): void {
    this.#context.fillStyle = this.#palette(colour);
    this.#context.fill(new Path2D(path));
  }
}
