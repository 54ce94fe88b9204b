// Flags, mines and the other things on tiles that are no digits.
import type { Colour } from '../../src/scan/glyphs/tile.ts';
import { anyRed, BLACK, inkOn, WHITE } from './colours.ts';
import type { Dice } from './dice.ts';
import { anyFont } from './lettering.ts';
import { circle, type Drawing, fill, stroke, write } from './pen.ts';

type Symbols = readonly (readonly [family: string, characters: string])[];

const FLAGS: Symbols = [
  ['Noto Color Emoji', '🚩🚩🚩🏴🏁'],
  ['Symbola', '⚑⚐🚩🏴'],
  ['DejaVu Sans', '⚑⚐F'],
  ['FontAwesome', '\uf024\uf11d\uf11e'],
  ['Material Icons', '\ue153\ue16e\uef75'],
];
const MINES: Symbols = [
  ['Noto Color Emoji', '💣💣💥🌼'],
  ['Symbola', '💣💥✹✸☀⚙✱✿'],
  ['DejaVu Sans', '*✱✹✺☀●☢☠¤'],
  ['FontAwesome', '\uf1e2\uf013\uf0a3\uf069'],
];
const STRANGERS: Symbols = [
  ['Symbola', '♔♕♖♗♘♙♚♛♜♝♞♟←→↺☰✓♠♥♦⌂✉☎⏸▦'],
  ['DejaVu Sans', '♚♛♜♝♞♟♔♕♖♗♘♙'],
  ['Noto Color Emoji', '🙂😎📁📄🏆⏰🔍🏠'],
];

function anySymbol(symbols: Symbols, colour: Colour, dice: Dice): Drawing {
  const [family, characters] = dice.pick(symbols);
  const character = dice.pick([...characters]);
  return (pen) => write(pen, character, ['normal', family], colour);
}

export function anyFlag(ground: Colour, dice: Dice): Drawing {
  if (dice.chance(0.75)) return drawnFlag(ground, dice);
  return anySymbol(FLAGS, inkOn(ground, dice, dice.chance(0.5) ? anyRed : undefined), dice);
}

export function drawnFlag(ground: Colour, dice: Dice): Drawing {
  const cloth = inkOn(ground, dice, dice.chance(0.65) ? anyRed : undefined);
  const pole = dice.pick([cloth, cloth, inkOn(ground, dice), inkOn(ground, dice, () => BLACK)]);
  const base = dice.pick(['none', 'none', 'bar', 'steps', 'steps', 'mound']);
  const isCentred = base !== 'none' && dice.chance(0.6);
  const way = dice.chance(isCentred ? 0.7 : 0.15) ? -1 : 1;
  const x = -(isCentred ? dice.between(0, 0.3) : dice.between(0.4, 0.75));
  const [reach, drop] = [
    isCentred ? dice.between(0.8, 1.15) : dice.between(1.1, 1.6),
    dice.between(0.85, 1.3),
  ];
  const wave = dice.between(-0.35, 0.35);
  const pennant = `l${reach} ${drop * dice.between(0.35, 0.7)}L${x} ${drop - 1}`;
  const shape = dice.pick([
    ...[pennant, pennant, pennant],
    `h${reach}v${drop}h${-reach}`,
    `h${reach}l-0.35 ${drop / 2}l0.35 ${drop / 2}h${-reach}`,
    `q${reach / 4} ${wave} ${reach / 2} 0t${reach / 2} 0v${drop}q${-reach / 4} ${-wave} ${-reach / 2} 0t${-reach / 2} 0`,
  ]);
  const foot = isCentred ? dice.between(0.55, 0.9) : dice.between(0.25, 0.45);
  const middle = isCentred ? x / 3 : x;
  const bases: Record<string, string> = {
    none: '',
    bar: `M${middle - foot} 1h${2 * foot}v${-dice.between(0.15, 0.35)}h${-2 * foot}z`,
    steps: `M${middle - foot} 1h${2 * foot}v-0.35h${-foot / 2}v-0.22h${-foot}v0.22h${-foot / 2}z`,
    mound: `M${middle - foot} 1Q${middle} ${dice.between(0, 0.6)} ${middle + foot} 1z`,
  };
  const thickness = dice.between(0.1, 0.3);
  const tilt = dice.chance(0.25) ? dice.between(-0.35, 0.35) : 0;
  const isOutlined = dice.chance(0.15);
  return (pen) => {
    pen.scale(way, 1);
    pen.rotate(tilt);
    pen.lineCap = 'butt';
    stroke(pen, `M${x} -1V1`, pole, thickness);
    fill(pen, bases[base], pole);
    fill(pen, `M${x} -1${shape}z`, cloth);
    stroke(pen, `M${x} -1${shape}z`, isOutlined ? pole : cloth, thickness / 1.5);
  };
}

export function anyMine(ground: Colour, dice: Dice): Drawing {
  return dice.chance(0.7) ? drawnMine(ground, dice) : anySymbol(MINES, inkOn(ground, dice), dice);
}

export function drawnMine(ground: Colour, dice: Dice): Drawing {
  const body = inkOn(ground, dice, dice.chance(0.5) ? () => BLACK : undefined);
  const spikes = dice.pick([0, 0, 4, 6, 8, 8, 8, 8, 12]);
  const radius = spikes === 0 ? dice.between(0.8, 1) : dice.between(0.55, 0.85);
  const [thickness, diagonal] = [dice.between(0.1, 0.35), dice.between(0.8, 1)];
  const shine = dice.pick([0, 0.25, 0.25, 0.3]);
  const halo = dice.chance(0.15) ? inkOn(body, dice) : undefined;
  const [shineSize, shineColour] = [
    dice.between(0, shine === 0 ? 0.45 : 0.28),
    dice.pick([WHITE, WHITE, ground, anyRed(dice)]),
  ];
  const hasFuse = spikes === 0 && dice.chance(0.4);
  const rays = Array.from({ length: spikes }, (_, spike) => {
    const [angle, length] = [(2 * Math.PI * spike) / spikes, spike % 2 ? diagonal : 1];
    return `M0 0L${(length * Math.cos(angle)).toFixed(3)} ${(length * Math.sin(angle)).toFixed(3)}`;
  });
  return (pen) => {
    pen.lineCap = 'butt';
    stroke(pen, hasFuse ? 'M0 0L0.7 -0.9L1 -0.8' : rays.join(''), body, thickness);
    fill(pen, circle(0, 0, hasFuse ? 0.75 : radius), body);
    if (halo) stroke(pen, circle(0, 0, radius), halo, thickness);
    fill(pen, circle(-shine, -shine, shineSize), shineColour);
  };
}

export function anyCrossed(ground: Colour, dice: Dice): Drawing {
  const under = dice.pick([drawnMine, drawnMine, drawnFlag, undefined])?.(ground, dice);
  const colour = inkOn(ground, dice, under || dice.chance(0.5) ? anyRed : undefined);
  const [reach, thickness] = [dice.between(0.8, 1), dice.between(0.16, 0.4)];
  return (pen) => {
    pen.save();
    under?.(pen);
    pen.restore();
    stroke(
      pen,
      `M${-reach} ${-reach}L${reach} ${reach}M${-reach} ${reach}L${reach} ${-reach}`,
      colour,
      thickness,
    );
  };
}

/** What some games put on a cell that says nothing: a dot, or a small square. */
export function anyOrnament(ground: Colour, dice: Dice): Drawing {
  const colour = inkOn(ground, dice, undefined, 20);
  const [size, dot, drop] = [dice.between(0.4, 1), dice.between(0.08, 0.28), dice.pick([0, 0, 0.6])];
  const square = `M${-size} ${-size}H${size}V${size}H${-size}z`;
  return dice.pick<Drawing>([
    (pen) => fill(pen, circle(0, drop, dot), colour),
    (pen) => fill(pen, circle(0, drop, dot), colour),
    (pen) => fill(pen, square, colour),
    (pen) => stroke(pen, square, colour, dot),
  ]);
}

/** What a picture with no board has in its squares: words, longer numbers, icons, chessmen. */
export function anyStranger(ground: Colour, dice: Dice): Drawing {
  const colour = inkOn(ground, dice);
  if (dice.chance(0.3)) return anySymbol(STRANGERS, colour, dice);
  const some = (characters: string, count: number): string =>
    Array.from({ length: count }, () => dice.pick(characters)).join('');
  const text = dice.pick([
    some('ACEHKMNRUVWYacdehkmnruvwy#%&+=', 1),
    some('0123456789', dice.pick([2, 2, 3])),
    some('abcdefghijklmnopqrstuvwxyzAEST.0123', dice.pick([2, 3, 4])),
  ]);
  const font = anyFont(dice);
  return (pen) => write(pen, text, font, colour);
}
