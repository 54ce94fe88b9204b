// What the line-by-line grids show in each cell, and in which colour.
import { Chalk, type ChalkInstance } from 'chalk';
import type { Face } from '../core/face.ts';
import type { Cell, Numbered } from '../core/grid.ts';
import { wholePercent } from '../messages/figures.ts';
import type { Analysis } from '../solver/analyse.ts';
import type { GridContent, Room } from './grid.ts';
import { canRedraw, colourLevel, type Streams } from './streams.ts';

/** Cells to light up, as a hint names them. */
export interface Highlights {
  readonly clues: readonly Cell[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
}

export interface GridScene {
  readonly size: Numbered;
  face(cell: Cell): Face;
  /** Shown on covered cells: `S` for certainly safe, `M` for certainly a mine, else a percentage. */
  readonly odds?: Analysis;
  readonly highlights?: Highlights;
}

const SYMBOLS: Record<Exclude<Face, number>, string> = {
  hidden: '',
  flag: 'F',
  question: '?',
  mine: '*',
  'flagged-mine': '*',
  hit: '!',
  'wrong-flag': 'X',
};

/** The terminal's own sixteen colours, which its owner has matched to its background. */
export function chalkFor({ stdout, env }: Streams): ChalkInstance {
  return new Chalk({ level: colourLevel(stdout, env) > 0 ? 1 : 0 });
}

/** The size of the terminal on standard output, if that is one. */
export function roomOf({ stdout, env }: Streams): Room | undefined {
  return canRedraw(stdout, env) ? { columns: stdout.columns || 80, rows: stdout.rows || 24 } : undefined;
}

export function gridContent({ size, face, odds, highlights }: GridScene, chalk: ChalkInstance): GridContent {
  const numbers = [
    chalk.dim,
    chalk.blueBright,
    chalk.green,
    chalk.red,
    chalk.magenta,
    chalk.yellow,
    chalk.cyan,
  ];
  const styles: Record<Exclude<Face, number>, ChalkInstance> = {
    hidden: chalk.reset,
    flag: chalk.redBright.bold,
    question: chalk.yellow.bold,
    mine: chalk.bold,
    'flagged-mine': chalk.green.bold,
    hit: chalk.bgRed.whiteBright.bold,
    'wrong-flag': chalk.bgYellow.black,
  };
  const lights = [undefined, chalk.inverse.bold, chalk.bgRed.whiteBright, chalk.bgGreen.black];
  const lit = groupsOf(size, [highlights?.clues, highlights?.mines, highlights?.safe]);
  const oddsText = odds && oddsLabeller(size, odds);
  return {
    width: size.width,
    height: size.height,
    origin: size.origin,
    textWidth: odds ? 3 : 1,
    text(cell) {
      const shown = face(cell);
      if (typeof shown === 'number') return String(shown);
      return oddsText ? oddsText(cell, shown === 'flag') : SYMBOLS[shown];
    },
    paint(text, cell) {
      const shown = face(cell);
      const style =
        lights[lit[cell]] ?? (typeof shown === 'number' ? (numbers[shown] ?? chalk.bold) : styles[shown]);
      return style === styles.hidden ? text : style(text);
    },
    paintFrame: (text) => chalk.dim(text),
  };
}

/** For each cell, the last of the lists that holds it, from 1, or else 0. A set would be slow to fill on a vast board. */
function groupsOf({ width, height }: Numbered, lists: readonly (readonly Cell[] | undefined)[]): Uint8Array {
  const groups = new Uint8Array(width * height);
  for (const [index, cells = []] of lists.entries()) for (const cell of cells) groups[cell] = index + 1;
  return groups;
}

function oddsLabeller(
  size: Numbered,
  { safe, mines, probabilities }: Analysis,
): (cell: Cell, flagged: boolean) => string {
  const certain = groupsOf(size, [safe, mines]);
  return (cell, flagged) => {
    const sign = [undefined, 'S', flagged ? 'F' : 'M'][certain[cell]];
    if (sign) return sign;
    return `${wholePercent(probabilities[cell])}%`;
  };
}
