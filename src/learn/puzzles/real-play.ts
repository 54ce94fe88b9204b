// Where puzzles come from: random games, played as a person would, with the easiest reasoning first.
import type { Board } from '../../core/board.ts';
import { Game } from '../../core/game.ts';
import { FLAG, HIDDEN, type Position } from '../../core/position.ts';
import type { Random } from '../../core/random.ts';
import { Field } from '../../generator/field.ts';
import { Rivals, type RivalsVerdict } from '../../generator/rivals.ts';
import { clearCellsFor, scatter } from '../../generator/scatter.ts';
import { Sweep } from '../../generator/sweep.ts';
import { firstDirection } from '../../solver/count/directions.ts';
import { SkillFinder } from '../../solver/proof/skill-finder.ts';

/** A quick look that passes over most of the positions which are of no use. */
export type Glance = (sweep: Sweep) => boolean;

/** Endless positions in which one number at a time settles nothing more. */
export function* whenSinglesRunOut(board: Board, random: Random, glance: Glance): Generator<Position> {
  const sweep = new Sweep(new Field(board));
  while (true) {
    deal(sweep, board, random);
    do {
      sweep.useSingles();
      if (!sweep.isFinished && glance(sweep)) yield sweep.position();
    } while (sweep.useOnePair());
  }
}

/** Endless positions in which two numbers settle nothing more, and a search for rivals ends in one of these ways. */
export function* whenPairsRunOut(
  board: Board,
  random: Random,
  glance: Glance,
  wanted: readonly RivalsVerdict[],
): Generator<Position> {
  const sweep = new Sweep(new Field(board));
  const rivals = new Rivals(sweep);
  while (true) {
    deal(sweep, board, random);
    for (sweep.usePairs(); !sweep.isFinished; sweep.usePairs()) {
      const position = glance(sweep) ? sweep.position() : undefined;
      const finding = position && rivals.examine();
      if (position && finding && wanted.includes(finding)) yield position;
      if (finding !== 'opened' && !openBesideClue(sweep, random)) break;
    }
  }
}

/** Endless positions a few moves into a game, in which single numbers still have something to say. */
export function* whileSinglesLast(board: Board, random: Random): Generator<Position> {
  const mostRounds = 6;
  while (true) {
    const { mineAt, start } = layMines(board, random);
    const game = new Game({ ...board, mineAt });
    game.start(start);
    for (let round = random.below(mostRounds); round > 0; round--) {
      const { safe, mines } = new SkillFinder(game.position).provableWith('one-number');
      for (const cell of mines) game.play({ action: 'flag', cell });
      for (const cell of safe) game.play({ action: 'open', cell });
    }
    if (game.status === 'playing') yield game.position;
  }
}

/** The position with these mines flagged too. */
export function withFlags(position: Position, mines: readonly number[]): Position {
  const cells = position.cells.slice();
  for (const mine of mines) if (cells[mine] === HIDDEN) cells[mine] = FLAG;
  return { ...position, cells };
}

function deal(sweep: Sweep, board: Board, random: Random): void {
  const { mineAt, start } = layMines(board, random);
  sweep.field.load(mineAt);
  sweep.restart(sweep.field.siteOf(start));
}

function layMines(board: Board, random: Random): { mineAt: Uint8Array; start: number } {
  const mineAt = new Uint8Array(board.width * board.height);
  const start = random.below(mineAt.length);
  scatter(mineAt, board.mines, clearCellsFor(board, 'opening', start), random);
  return { mineAt, start };
}

/** Stands for a harder deduction or a guess that came off. False if mines wall the rest of the board off. */
function openBesideClue(sweep: Sweep, random: Random): boolean {
  const { field } = sweep;
  const first = random.below(sweep.opened);
  for (let index = 0; index < sweep.opened; index++) {
    const clue = sweep.trail[(first + index) % sweep.opened];
    const safe = sweep.unknownAround[clue] & field.safeAround(clue);
    if (safe === 0) continue;
    sweep.settle(clue + field.ringOffsets[firstDirection(safe)]);
    return true;
  }
  return false;
}
