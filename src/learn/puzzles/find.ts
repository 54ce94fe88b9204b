// Plays games until one has the puzzle that is wanted.
import { type Board, LEVELS } from '../../core/board.ts';
import { checkChoice } from '../../core/errors.ts';
import { FLAG, type Position } from '../../core/position.ts';
import { createRandom, type Random } from '../../core/random.ts';
import type { Site } from '../../generator/field.ts';
import { mayShow } from '../../generator/hallmarks.ts';
import { logicFor } from '../../generator/need.ts';
import type { Sweep } from '../../generator/sweep.ts';
import { SKILLS } from '../../solver/proof/skill.ts';
import { clutterOf } from './clutter.ts';
import { Poser } from './pose.ts';
import { poseFiftyFifty, poseGuess } from './pose-guess.ts';
import { cellsShowing, type Puzzle } from './puzzle.ts';
import { whenChainsRunOut, whenPairsRunOut, whenSinglesRunOut, whileSinglesLast } from './real-play.ts';
import { TURNS, turned } from './turn.ts';
import { MOST_WINDOW_SIDE } from './window.ts';

/** `ending-guess` is a guess with every cell in doubt in view, so that it looks like a puzzle of the total. */
export const TOPICS = [...SKILLS, 'ending-guess', 'fifty-fifty'] as const;
export type Topic = (typeof TOPICS)[number];

/** How well the idea is hidden: a close view with little to find, or a wide one with the idea off its centre. */
export const DISGUISES = ['plain', 'usual', 'disguised'] as const;
export type Disguise = (typeof DISGUISES)[number];

export interface PuzzleOrder {
  readonly topic: Topic;
  /** The same order gives the same puzzle. */
  readonly seed: string;
  /** Which of the seed's puzzles this is, from 0. */
  readonly index?: number;
  readonly disguise?: Disguise;
  /** Finds so many puzzles, and gives the least cluttered. */
  readonly plainestOf?: number;
}

const LIMITS: Readonly<Record<Disguise, { side: number; mostAnswers: number }>> = {
  plain: { side: 5, mostAnswers: 6 },
  usual: { side: 6, mostAnswers: 9 },
  disguised: { side: 8, mostAnswers: 10 },
};

/** Each cell of a supposition may take an argument of its own, so a few are plenty. */
const MOST_SUPPOSED = 4;

export function findPuzzle({
  topic,
  seed,
  index = 0,
  disguise = 'usual',
  plainestOf = 1,
}: PuzzleOrder): Puzzle {
  checkChoice('skill', topic, TOPICS);
  const random = createRandom(`puzzle ${topic} ${seed}`, index);
  const positions = positionsFor(topic, random);
  const found: Puzzle[] = [];
  while (found.length < plainestOf) {
    const position = turned(positions.next().value, random.below(TURNS));
    const puzzle = pose(topic, position, disguise, random);
    if (puzzle) found.push(puzzle);
  }
  return found.reduce((plainest, each) => (clutterOf(each) < clutterOf(plainest) ? each : plainest));
}

function pose(topic: Topic, position: Position, disguise: Disguise, random: Random): Puzzle | undefined {
  const { side, mostAnswers } = LIMITS[disguise];
  const framing = { side, share: disguise === 'plain' ? 0.5 : random.below(5) / 4 };
  if (topic === 'fifty-fifty') return poseFiftyFifty(position, framing);
  if (topic === 'guess' || topic === 'ending-guess') return poseGuess(position, framing, topic !== 'guess');
  // With no mine left there is nothing to count, which will do only as a first step.
  if (topic === 'total' && disguise !== 'plain' && cellsShowing(position, FLAG).length === position.mines)
    return undefined;
  const poser = new Poser(position);
  if (topic === 'supposition' && poser.certainCount > MOST_SUPPOSED) return undefined;
  const cells = poser.safeCellsOf(topic);
  return cells.length > 0
    ? poser.wholeAnswer(cells[random.below(cells.length)], framing, mostAnswers)
    : undefined;
}

/** Expert's density on a smaller board: its positions are the same at close range, and cost half as much. */
const CROWDED: Board = { width: 16, height: 16, mines: 53 };

/** A 50/50 mostly lies along an edge, of which this has the most for its size. */
const SMALL: Board = { width: 10, height: 10, mines: 21 };
/** Play halts here every few moves, and leaves many loops of numbers that are small enough for a window. */
const SMALL_AND_DENSE: Board = { width: 9, height: 9, mines: 27 };

/** Positions in which every easier kind of reasoning that the sweep knows has run out. */
function positionsFor(topic: Topic, random: Random): Generator<Position> {
  switch (topic) {
    case 'one-number':
      return whileSinglesLast(LEVELS.intermediate, random);
    case 'chain':
      // A corner is the easier move, even where the chain that is found goes by other numbers.
      return whenPairsRunOut(CROWDED, random, (sweep) => !mayShow(sweep, 'corner'), ['safe']);
    case 'supposition':
      return whenChainsRunOut(SMALL_AND_DENSE, random);
    case 'total':
      return whenPairsRunOut(CROWDED, random, endsInOneWindow, ['unsure']);
    case 'ending-guess':
      return whenPairsRunOut(CROWDED, random, endsInOneWindow, ['guess', 'unsure']);
    case 'guess':
      return whenPairsRunOut(CROWDED, random, () => true, ['guess']);
    case 'fifty-fifty':
      return whenPairsRunOut(SMALL, random, showsWalledPair, ['guess', 'unsure']);
    default: {
      const glance = (sweep: Sweep): boolean => mayShow(sweep, topic);
      if (logicFor(topic) === 'pair') return whenSinglesRunOut(CROWDED, random, glance);
      return whenPairsRunOut(CROWDED, random, glance, ['safe']);
    }
  }
}

/** Whether two unknown cells lie side by side with only mines, or the edge, beyond each end. */
function showsWalledPair(sweep: Sweep): boolean {
  const { field, unknownAround } = sweep;
  const isShut = (site: Site): boolean => !sweep.isOpen(site) && !sweep.isUnknown(site);
  const isWalled = (first: Site, along: number, across: number): boolean =>
    [-across, 0, across].every((step) => isShut(first - along + step) && isShut(first + 2 * along + step));
  return unknownAround.some(
    (_, site) =>
      sweep.isUnknown(site) &&
      ((sweep.isUnknown(site + 1) && isWalled(site, 1, field.stride)) ||
        (sweep.isUnknown(site + field.stride) && isWalled(site, field.stride, 1))),
  );
}

function endsInOneWindow(sweep: Sweep): boolean {
  const { field } = sweep;
  return field.width * field.height - sweep.opened - sweep.provenMines <= 2 * MOST_WINDOW_SIDE;
}
