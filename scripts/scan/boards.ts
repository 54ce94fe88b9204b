// Whole boards in invented skins, for the tests, the benchmark and the long run. No font is needed.
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Colour } from '../../src/scan/glyphs/tile.ts';
import { anyColour, css, inkOn, lighter } from './colours.ts';
import type { Dice } from './dice.ts';
import { drawnFlag, drawnMine } from './emblems.ts';
import { drawnLettering, type Lettering } from './lettering.ts';
import type { Drawing, Pen } from './pen.ts';
import { anySheen, bevelled, flat, rounded, ruled } from './surfaces.ts';

/** Draws the cell that `symbol` stands for in a position's rows. `along` runs from 0 to 1 across the board. */
export type Skin = (pen: Pen, symbol: string, place: { isOdd: boolean; along: number }) => void;

export const STYLES = ['bevelled', 'ruled', 'rounded', 'chequered', 'glossy'] as const;
export type Style = (typeof STYLES)[number];

export function inventSkin(style: Style, dice: Dice, lettering: Lettering = drawnLettering(dice)): Skin {
  const [red, green, blue] = anyColour(dice);
  const open: Colour = [30 + 0.78 * red, 30 + 0.78 * green, 30 + 0.78 * blue];
  const covered = style === 'bevelled' ? open : inkOn(open, dice, anyColour, 25);
  const line = lighter(open, open[1] > 128 ? -dice.between(25, 110) : dice.between(25, 60));
  const [gap, radius, relief] = [dice.between(0.05, 0.12), dice.between(0, 0.4), dice.between(30, 70)];
  const sheen = anySheen(dice);
  const inks = Array.from({ length: 9 }, () => inkOn(open, dice, anyColour, 65));
  const [flag, mine, size] = [drawnFlag(covered, dice), drawnMine(open, dice), dice.between(0.5, 0.66)];
  return (pen, symbol, { isOdd, along }) => {
    const isCovered = symbol === '.' || symbol === 'F';
    const colour = isCovered ? covered : open;
    const surfaces: Record<Style, Drawing> = {
      bevelled: isCovered ? bevelled(colour, relief, 0.25) : ruled(colour, line, 0.12),
      ruled: ruled(colour, line, 2 * gap),
      rounded: rounded(colour, line, gap, radius),
      chequered: flat(lighter(colour, isOdd ? -9 : 0)),
      glossy: rounded(lighter(colour, (isCovered ? 90 : 30) * (0.5 - along)), [15, 20, 35], gap, 0.15),
    };
    surfaces[style](pen);
    if (style === 'glossy' && isCovered) sheen(pen);
    pen.scale(size, size);
    if (symbol === 'F') flag(pen);
    else if (symbol === '*') mine(pen);
    else if (Number(symbol) > 0) lettering(pen, symbol, inks[Number(symbol)]);
  };
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  /** The board's top left corner, and the side of a cell, in pixels. */
  readonly left: number;
  readonly top: number;
  readonly pitch: number;
}

/** A board in a window, on a desktop that has other windows. */
export function drawScene(rows: readonly string[], skin: Skin, scene: Scene, dice: Dice): Canvas {
  const { width, height, left, top, pitch } = scene;
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  drawDesktop(pen, scene, dice);
  const margin = Math.round(dice.between(0.3, 1.5) * pitch);
  pen.fillStyle = css(anyColour(dice));
  pen.fillRect(
    left - margin,
    top - 3 * margin,
    (rows[0]?.length ?? 0) * pitch + 2 * margin,
    rows.length * pitch + 4 * margin,
  );
  for (const [row, symbols] of rows.entries()) {
    for (const [column, symbol] of [...symbols].entries()) {
      pen.save();
      pen.setTransform(pitch / 2, 0, 0, pitch / 2, left + (column + 0.5) * pitch, top + (row + 0.5) * pitch);
      pen.beginPath();
      pen.rect(-1, -1, 2, 2);
      pen.clip();
      skin(pen, symbol, {
        isOdd: (row + column) % 2 === 1,
        along: (row + column) / (rows.length + symbols.length),
      });
      pen.restore();
    }
  }
  return canvas;
}

function drawDesktop(pen: Pen, { width, height }: Scene, dice: Dice): void {
  const wallpaper = pen.createLinearGradient(0, 0, width, height);
  for (const stop of [0, 0.5, 1]) wallpaper.addColorStop(stop, css(anyColour(dice)));
  pen.fillStyle = wallpaper;
  pen.fillRect(0, 0, width, height);
  for (let count = 0; count < (width * height) / 400_000; count++) {
    const [left, top, paper] = [dice.between(0, width - 300), dice.between(0, height - 200), anyColour(dice)];
    pen.fillStyle = css(paper);
    pen.fillRect(left, top, 500, 340);
    // Lines of scribble, evenly spaced as text is.
    pen.fillStyle = css(inkOn(paper, dice));
    for (let y = top + 10; y < top + 320; y += 17) {
      for (let x = left + 10; x < left + 480; x += 8)
        pen.fillRect(x, y + dice.between(0, 4), dice.between(0, 6), dice.between(3, 8));
    }
  }
}
