// A count is told as a chain, a number to a frame: each passes a lettered region on to the next.
import type { Cell } from '../../../core/grid.ts';
import { partsOf, TOTAL } from '../clues/tally.ts';
import type { Count, Link } from '../proof.ts';
import { cellsAside, isExact, starOf } from '../rules/link.ts';
import type { Counting, Region } from './frame.ts';
import type { Storyboard, Subject } from './storyboard.ts';

/** The numbers in a sum get a letter each up to this many, and else one between them. */
const MOST_LETTERS = 4;

/** A count of one or two numbers, or a sum that breaks the total. */
export function tellCount(board: Storyboard, { needy, limiting, mines, safe, slack }: Count): void {
  const endsOnNeedy =
    limiting[0]?.clue !== TOTAL && (needy[0]?.clue === TOTAL || mines.length > 0 || limiting.length === 0);
  if (!endsOnNeedy) {
    tellChain(board, starOf(limiting[0], 'most', needy));
    return;
  }
  const chain = starOf(needy[0], 'least', limiting);
  const fillsRegions = slack === 0 && safe.length > 0;
  const regions = tellChain(board, chain, fillsRegions);
  if (!fillsRegions) return;
  const given = chain.inputs[0].mines;
  board.add({ kind: 'satisfied', given, isExact: true }, { tallies: limiting, regions, safe });
}

/** Returns the regions of the last frame. */
export function tellChain(board: Storyboard, chain: Link, fillsRegions = false): Region[] {
  const { cells, bound, mines } = chain;
  const inputs = tellInputs(board, chain);
  const regions = fillsRegions ? inputs.map((region) => ({ ...region, least: region.most })) : inputs;
  const counting = countingOf(chain);
  const subject = subjectOf(chain, regions);
  if (mines < 0) board.add({ kind: 'tooMany', ...counting }, subject);
  else if (mines > cells.length) {
    const room = withRoom(board, chain, regions, cells);
    board.add({ kind: 'tooFew', ...room.counting }, subjectOf(chain, room.regions));
  } else if (bound === 'most') board.add({ kind: 'satisfied', ...counting }, { ...subject, safe: cells });
  else board.add({ kind: 'crowded', fillsRegions, ...counting }, { ...subject, mines: cells });
  return regions;
}

function tellLink(board: Storyboard, link: Link): Region {
  const inputs = tellInputs(board, link);
  const bound = isExact(link) ? 'exactly' : link.bound;
  const { regions, counting } = withRoom(board, link, inputs, bound === 'least' ? cellsAside(link) : []);
  const region = board.region(link.cells, bound, link.mines);
  board.add({ kind: 'bound', bound, ...counting }, subjectOf(link, [...regions, region]));
  return region;
}

/** Cells that could all be mines get a letter like the inputs, unless a lone number points at them well enough. */
function withRoom(
  board: Storyboard,
  link: Link,
  inputs: readonly Region[],
  cells: readonly Cell[],
): { readonly regions: readonly Region[]; readonly counting: Counting } {
  const counting = countingOf(link);
  const isLone = inputs.length === 0 && link.tally.clue !== TOTAL;
  const regions =
    isLone || cells.length === 0 ? inputs : [...inputs, board.region(cells, 'most', cells.length)];
  return {
    regions,
    counting: {
      ...counting,
      given: counting.given + cells.length,
      ...(regions !== inputs && { room: cells.length }),
    },
  };
}

/** The total may have many inputs, so those that pass on all that their number needs share a frame. */
function tellInputs(board: Storyboard, { tally, inputs }: Link): Region[] {
  const isPlain = (input: Link): boolean => input.inputs.length === 0 && input.mines === input.tally.needs;
  const plain = tally.clue === TOTAL ? inputs.filter(isPlain) : [];
  if (plain.length < 2) return inputs.map((input) => tellLink(board, input));
  const summed = tellSum(board, plain, inputs.length > MOST_LETTERS);
  return [...summed, ...inputs.filter((input) => !isPlain(input)).map((input) => tellLink(board, input))];
}

function tellSum(board: Storyboard, links: readonly Link[], shareLetter: boolean): Region[] {
  const regionOf = (some: readonly Link[]): Region =>
    board.region(
      some.flatMap(({ cells }) => cells),
      some.every(isExact) ? 'exactly' : 'most',
      minesIn(some),
    );
  const regions = shareLetter ? [regionOf(links)] : links.map((link) => regionOf([link]));
  const bound = links.every(isExact) ? 'exactly' : 'most';
  board.add({ kind: 'sum', bound }, { tallies: links.map(({ tally }) => tally), regions });
  return regions;
}

function countingOf(link: Link): Counting {
  const { tally, inputs } = link;
  const counting = { given: minesIn(inputs), isExact: inputs.every(isExact) };
  return tally.clue === TOTAL ? { ...counting, left: tally.needs } : counting;
}

function subjectOf({ tally }: Link, regions: readonly Region[]): Subject {
  return { tallies: tally.clue === TOTAL ? [] : partsOf(tally), regions };
}

function minesIn(links: readonly Link[]): number {
  return links.reduce((sum, { mines }) => sum + mines, 0);
}
