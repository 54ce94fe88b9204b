import { clamp } from '../../src/core/numbers.ts';
import { type Colour, contrastOf } from '../../src/scan/glyphs/tile.ts';
import type { Dice } from './dice.ts';

export const BLACK: Colour = [0, 0, 0];
export const WHITE: Colour = [255, 255, 255];

export function css(colour: Colour, alpha = 1): string {
  return `rgba(${colour.map(Math.round).join(',')},${alpha.toFixed(3)})`;
}

export function lighter([red, green, blue]: Colour, by: number): Colour {
  return [clamp(red + by, 0, 255), clamp(green + by, 0, 255), clamp(blue + by, 0, 255)];
}

export function anyColour(dice: Dice): Colour {
  const grey = dice.between(0, 255);
  const spread = dice.pick([0, 0, 20, 60, 255]);
  const channel = (): number => clamp(grey + dice.between(-spread, spread), 0, 255);
  return [channel(), channel(), channel()];
}

export function anyRed(dice: Dice): Colour {
  return [dice.between(170, 255), dice.between(0, 80), dice.between(0, 70)];
}

/** A colour that shows on `ground`. */
export function inkOn(
  ground: Colour,
  dice: Dice,
  choose = anyColour,
  least = dice.pick([35, 60, 90]),
): Colour {
  for (let tries = 0; tries < 20; tries++) {
    const ink = choose(dice);
    if (contrastOf(ink[0] - ground[0], ink[1] - ground[1], ink[2] - ground[2]) >= least) return ink;
  }
  return ground[1] < 128 ? WHITE : BLACK;
}
