// The tile under a glyph: flat, ruled, bevelled, rounded or glossy.
import type { Colour } from '../../src/scan/glyphs/tile.ts';
import { anyColour, css, lighter, WHITE } from './colours.ts';
import type { Dice } from './dice.ts';
import { circle, type Drawing, fill, stroke } from './pen.ts';

const SQUARE = 'M-1 -1H1V1H-1z';

export function flat(colour: Colour): Drawing {
  return (pen) => fill(pen, SQUARE, colour);
}

export function ruled(colour: Colour, line: Colour, thickness: number): Drawing {
  return (pen) => {
    fill(pen, SQUARE, line);
    fill(pen, `M${thickness - 1} ${thickness - 1}H1V1H${thickness - 1}z`, colour);
  };
}

export function bevelled(colour: Colour, relief: number, thickness: number): Drawing {
  const inner = 1 - thickness;
  return (pen) => {
    fill(pen, SQUARE, lighter(colour, relief));
    fill(pen, 'M1 -1V1H-1z', lighter(colour, -relief));
    fill(pen, `M${-inner} ${-inner}H${inner}V${inner}H${-inner}z`, colour);
  };
}

export function rounded(colour: Colour, behind: Colour, gap: number, radius: number): Drawing {
  return (pen) => {
    fill(pen, SQUARE, behind);
    pen.fillStyle = css(colour);
    pen.beginPath();
    pen.roundRect(gap - 1, gap - 1, 2 - 2 * gap, 2 - 2 * gap, radius);
    pen.fill();
  };
}

/** Light that falls across a tile, perhaps with a glint or an inner shadow. */
export function anySheen(dice: Dice): Drawing {
  const [angle, strength] = [dice.between(0, 2 * Math.PI), dice.between(0.05, 0.45)];
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const tint = dice.pick<Colour>([WHITE, WHITE, [0, 0, 0]]);
  const isRound = dice.chance(0.3);
  const glint = dice.chance(0.2) ? circle(dice.between(-1, 0), -1.6, dice.between(1, 1.7)) : '';
  const shadow = dice.chance(0.3) ? dice.between(0.2, 0.7) : 0;
  return (pen) => {
    const light = isRound
      ? pen.createRadialGradient(x / 3, y / 3, 0, 0, 0, 1.3)
      : pen.createLinearGradient(-x, -y, x, y);
    light.addColorStop(0, css(tint, strength));
    light.addColorStop(1, css(tint, 0));
    pen.fillStyle = light;
    pen.fillRect(-1, -1, 2, 2);
    pen.globalAlpha = strength * 0.7;
    fill(pen, glint, WHITE);
    if (shadow > 0) stroke(pen, 'M-1 1V-1H1', [0, 0, 0], shadow);
    pen.globalAlpha = 1;
  };
}

export function anySurface(colour: Colour, dice: Dice): Drawing {
  const other = dice.chance(0.5) ? anyColour(dice) : lighter(colour, dice.between(-90, 60));
  const base = dice.pick([
    flat(colour),
    ruled(colour, other, dice.between(0.04, 0.2)),
    bevelled(colour, dice.between(-40, 90), dice.between(0.1, 0.32)),
    rounded(colour, other, dice.between(0.03, 0.2), dice.pick([0, 0.15, 0.3, 0.5, 0.9])),
  ]);
  const sheen = dice.chance(0.3) ? anySheen(dice) : undefined;
  return (pen) => {
    base(pen);
    sheen?.(pen);
  };
}

/** Stripes from side to side, as where a square lies over a window's frame. */
export function anyFrame(dice: Dice): Drawing {
  const stripes = Array.from({ length: dice.pick([1, 1, 2, 3]) }, () => {
    const [x, width] = [dice.between(-0.6, 0.4), dice.pick([0.12, 0.25, 0.4, 2])];
    return { path: `M${x} -1h${width}V1h${-width}z`, colour: anyColour(dice) };
  });
  const turns = dice.pick([0, 0, 1, 2, 2, 3]);
  return (pen) => {
    pen.rotate((turns * Math.PI) / 2);
    for (const { path, colour } of stripes) fill(pen, path, colour);
  };
}

/** What a blank tile may have in place of a glyph. */
export function anyTexture(dice: Dice): Drawing {
  if (dice.chance(0.65)) return anySheen(dice);
  const [size, alpha] = [dice.between(0.05, 0.25), dice.between(0.05, 0.3)];
  const specks = Array.from({ length: dice.between(12, 60) }, () =>
    circle(dice.between(-1, 1), dice.between(-1, 1), size),
  );
  const colour = anyColour(dice);
  return (pen) => {
    pen.globalAlpha = alpha;
    fill(pen, specks.join(''), colour);
  };
}
