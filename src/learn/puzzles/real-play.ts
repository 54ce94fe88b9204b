// Where puzzles come from: random games, played as a person would, with the easiest reasoning first.
import type { Board } from '../../core/board.ts';
import { Game } from '../../core/game.ts';
import { FLAG, HIDDEN, type Position } from '../../core/position.ts';
import type { Random } from '../../core/random.ts';
import { hasShortChain } from '../../generator/chain-glance.ts';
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
      const finding = glance(sweep) ? rivals.examine() : undefined;
      if (finding && wanted.includes(finding)) yield sweep.position();
      if (finding === 'safe') sweep.settle(rivals.safeSite);
      else if (!openBesideClue(sweep, random)) break;
    }
  }
}

/** In flips tried by the search for rivals. What takes more is too tangled to make a good puzzle. */
const SHORT_ARGUMENT = 20;
/** One guess changes so little that it is seldom worth another look. */
const GUESSES_BETWEEN_LOOKS = 3;

/**
 * Endless positions with a safe cell that no short chain proves. Such a cell needs a loop of numbers, and
 * loops form between islands, so this player guesses anywhere on the board.
 */
export function* whenChainsRunOut(board: Board, random: Random): Generator<Position> {
  const sweep = new Sweep(new Field(board));
  const rivals = new Rivals(sweep, SHORT_ARGUMENT);
  while (true) {
    deal(sweep, board, random);
    while (guessOn(sweep, GUESSES_BETWEEN_LOOKS, random)) {
      for (; !sweep.isFinished && rivals.examine() === 'safe'; sweep.usePairs()) {
        if (!hasShortChain(sweep, rivals.safeSite)) yield sweep.position();
        sweep.settle(rivals.safeSite);
      }
    }
  }
}

/** Plays by pairs, with a lucky guess at so many halts. False if that finishes the game. */
function guessOn(sweep: Sweep, guesses: number, random: Random): boolean {
  const { field } = sweep;
  sweep.usePairs();
  for (let left = guesses; left > 0 && !sweep.isFinished; ) {
    const site = field.siteOf(random.below(field.width * field.height));
    if (!sweep.isUnknown(site) || field.isMine[site]) continue;
    sweep.settle(site);
    sweep.usePairs();
    left--;
  }
  return !sweep.isFinished;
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
