// Counts are in words, so that a digit always means a number on the board. No sentence has the article "A".
import type { PatternName } from '../../solver/proof/proof.ts';
import type { Cells, Clauses, Clue, FrameSubjects, Lettered, ProofText, ThoughtOf } from './scene.ts';
import { sumLabel } from './scene.ts';

const WORDS = ['none', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const PATTERNS: Partial<Record<PatternName, string>> = {
  hole: 'Hole',
  triangle: 'Triangle',
  '1-3-1': '1-3-1 corner',
  '2-2-2': '2-2-2 corner',
};

export const and = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
/** The word that agrees with a count. */
const form = (count: number, one: string, many: string): string => (count === 1 ? one : many);
const word = (count: number): string => WORDS[count] ?? String(count);
const some = (count: number, noun: string): string =>
  `${count === 0 ? 'no' : word(count)} ${form(count, noun, `${noun}s`)}`;
const atMost = (count: number): string => (count === 0 ? 'none' : `at most ${word(count)}`);
const listed = ({ at }: Cells, pointing: string): string => (at ? and(at) : pointing);
const letter = ({ label, at }: Lettered): string => (at ? `${label} [${at.join('; ')}]` : label);
const letters = (regions: readonly Lettered[]): string => and(regions.map(letter));
const name = ({ number, at }: Clue): string => (at ? `the ${number} at ${at}` : `this ${number}`);
const isReduced = ({ number, needs }: Clue): boolean => needs !== number;
const subject = (clue: Clue): string =>
  isReduced(clue) ? `${name(clue)}, needing ${word(clue.needs)} more,` : name(clue);
const numbers = (scene: FrameSubjects): string =>
  scene.numbers.at ? `the numbers at ${and(scene.numbers.at)}` : 'these numbers';
const areSafe = (cells: Cells, one: string, many: string): string =>
  `${listed(cells, form(cells.count, one, many))} ${form(cells.count, 'is', 'are')} safe`;
const areMines = (cells: Cells, one: string, many: string): string =>
  `${listed(cells, form(cells.count, one, many))} ${form(cells.count, 'is a mine', 'are mines')}`;
const minesLeft = (left: number): string => form(left, 'the last mine', `the ${word(left)} mines left`);
const take = (regions: readonly Lettered[]): string =>
  `${letters(regions)} ${form(regions.length, 'takes', 'take')}`;
const verdict = ({ safe, mines }: FrameSubjects, is = 'is'): string =>
  safe.count > 0 ? `${listed(safe, 'this cell')} ${is} safe` : `${listed(mines, 'this cell')} ${is} a mine`;

function found({ safe, mines }: FrameSubjects): string {
  const where = ({ at }: Cells): string => (at ? ` at ${and(at)}` : '');
  const kinds = [
    mines.count > 0 ? [some(mines.count, 'mine') + where(mines)] : [],
    safe.count > 0 ? [some(safe.count, 'safe cell') + where(safe)] : [],
  ];
  return kinds.flat().join(' and ');
}

/** `its mine`, `both its mines`; or for a reduced number, whose need has just been said, `it`, `both`. */
function allItNeeds(needs: number, isSaid: boolean): string {
  const all = needs === 2 ? 'both' : `all ${word(needs)}`;
  if (isSaid) return form(needs, 'it', all);
  return form(needs, 'its mine', `${all}${needs === 2 ? '' : ' of'} its mines`);
}

/** `exactly two`, `at least one` */
function amountIn({ least, most }: Lettered, { bound }: ThoughtOf<'bound'>): string {
  if (most === 0) return 'none';
  return bound === 'exactly'
    ? `exactly ${word(most)}`
    : `at ${bound} ${word(bound === 'least' ? least : most)}`;
}

/** What the regions that feed a link hold: bounded the other way than the region that it passes on. */
function fedWith(thought: ThoughtOf<'bound'>): string {
  return thought.bound === 'least'
    ? atMost(thought.given)
    : `${thought.isExact ? '' : 'at least '}${word(thought.given)}`;
}

function bound(thought: ThoughtOf<'bound'>, scene: FrameSubjects): string {
  const { clues, regions } = scene;
  const inputs = regions.slice(0, -1);
  const [region] = regions.slice(-1);
  const holds = `so ${letter(region)} holds ${amountIn(region, thought)}`;
  if (thought.left !== undefined) {
    const left = `${some(thought.left, 'mine')} ${form(thought.left, 'is', 'are')} left`;
    return inputs.length > 0
      ? `${left}, and ${take(inputs)} ${fedWith(thought)}, ${holds}`
      : `only ${left}, ${holds}`;
  }
  const fed = `${fedWith(thought)} from ${letters(inputs)}`;
  if (thought.room && clues.length === 1) {
    const bounded = `${atMost(thought.given - thought.room)} from ${letters(inputs.slice(0, -1))}`;
    return `${subject(clues[0])} gets ${bounded}, and ${letters(inputs.slice(-1))} fits only ${word(thought.room)}, ${holds}`;
  }
  if (clues.length === 1)
    return inputs.length > 0
      ? `${subject(clues[0])} gets ${fed}, ${holds}`
      : firstLink(thought, clues[0], region);
  const needs = sumLabel(clues.map((clue) => clue.needs));
  return `${numbers(scene)} share no cell and need ${needs}${inputs.length > 0 ? `; they get ${fed}` : ''}, ${holds}`;
}

/** A number that nothing feeds. */
function firstLink({ bound, given }: ThoughtOf<'bound'>, clue: Clue, region: Lettered): string {
  if (bound === 'least')
    return `${subject(clue)} has room for only ${some(given, 'mine')} outside ${letter(region)}, so ${region.label} holds at least ${word(region.least)}`;
  return `${subject(clue)} ${bound === 'most' ? 'allows at most' : 'puts exactly'} ${some(region.most, 'mine')} in ${letter(region)}`;
}

function satisfied(
  { left }: ThoughtOf<'satisfied'>,
  { clues: [clue], regions, safe }: FrameSubjects,
): string {
  if (left !== undefined) {
    const rest = areSafe(safe, 'the one other cell', 'all the other cells');
    if (left === 0) return `no mine is left, so ${rest}`;
    return `${take(regions)} ${form(left, 'the last mine', `${allItNeeds(left, true)} mines that are left`)}, so ${rest}`;
  }
  const rest = areSafe(safe, 'its other cell', 'its other cells');
  if (regions.length > 0)
    return `${subject(clue)} gets ${allItNeeds(clue.needs, isReduced(clue))} from ${letters(regions)}, so ${rest}`;
  if (clue.number === 0) return `${name(clue)} touches no mine, so ${areSafe(safe, 'its cell', 'its cells')}`;
  return `${name(clue)} already touches ${allItNeeds(clue.number, false)}, so ${rest}`;
}

function crowded(thought: ThoughtOf<'crowded'>, { clues: [clue], regions, mines }: FrameSubjects): string {
  const { left, given, fillsRegions } = thought;
  const others = `other ${word(mines.count)} cells`;
  if (regions.length === 0) {
    const all = areMines(mines, 'that cell', mines.count === 2 ? 'both' : 'all');
    if (left !== undefined)
      return `there ${form(left, 'is', 'are')} only ${some(left, 'place')} for ${minesLeft(left)}, so ${all}`;
    return `${subject(clue)} has only ${some(mines.count, 'place')} for ${form(mines.count, 'a mine', 'mines')}, so ${all}`;
  }
  if (left !== undefined)
    return `${letters(regions)} can take only ${word(given)} of ${minesLeft(left)}, so ${areMines(mines, 'the other cell', `the ${others}`)}`;
  const rest = areMines(mines, 'its last cell', `its ${others}`);
  const limit = `${subject(clue)} gets ${thought.isExact ? word(given) : atMost(given)} from ${letters(regions)}`;
  return fillsRegions && !thought.isExact
    ? `${limit}, so ${rest} and ${regions[0].label} holds exactly ${word(given)}`
    : `${limit}, so ${rest}`;
}

function tooMany({ left, given }: ThoughtOf<'tooMany'>, { clues: [clue], regions }: FrameSubjects): string {
  if (left !== undefined) {
    if (left < 0) return 'the board would have too many mines';
    return `${letters(regions)} would need ${some(given, 'mine')}, with ${left === 0 ? 'none' : `only ${word(left)}`} left on the board`;
  }
  if (regions.length > 0)
    return `${subject(clue)} would get ${some(given, 'mine')} from ${letters(regions)}: too many`;
  return `${name(clue)} would touch ${some(clue.number - clue.needs, 'mine')}: too many`;
}

function tooFew({ left, given }: ThoughtOf<'tooFew'>, { clues: [clue], regions }: FrameSubjects): string {
  const only = given === 0 ? 'none' : `only ${word(given)}`;
  if (left !== undefined) {
    const places = regions.length > 0 ? ` in ${letters(regions)}` : '';
    return `${some(left, 'mine')} would be left, with room for ${only}${places}`;
  }
  if (regions.length > 0) return `${subject(clue)} could get ${only} from ${letters(regions)}: too few`;
  return `${name(clue)} would need ${some(clue.needs, isReduced(clue) ? 'more mine' : 'mine')}, and have room for ${only}`;
}

function wholePattern(
  { name: pattern }: ThoughtOf<'wholePattern'>,
  { regions, safe, mines }: FrameSubjects,
): string {
  const where = (cells: Cells): string => (cells.at ? `, at ${and(cells.at)}` : '');
  if (pattern === '1-3-1')
    return `the corner needs one each from ${letters(regions)}, which fills both ends of the 1-3-1, so ${areSafe(safe, 'the cell beyond', 'the cells beyond')}`;
  if (pattern === '2-2-2')
    return `${letters(regions)} hold only one each, so ${areSafe(safe, 'the corner', 'the corner')} and ${areMines(mines, 'the cell beyond', 'the cells beyond both ends')}`;
  const rest = safe.count > 0 ? `, and ${areSafe(safe, 'the rest', 'its other cells')}` : '';
  return `the other end works the same way, so a ${pattern} has its mines opposite the ${pattern === '1-2-1' ? 1 : 2}s${where(mines)}${rest}`;
}

const clauses: Clauses = {
  singles: ({ isCrowded }, scene) =>
    isCrowded
      ? `${numbers(scene)} need all their covered cells to be mines, which gives ${found(scene)}`
      : `${numbers(scene)}, taken one at a time, show ${found(scene)}`,
  minesLeft: ({ total, left }, { clues, regions }) => {
    if (left === total) return `the whole board has ${total === 1 ? 'one mine' : `${total} mines`}`;
    const share =
      left === 0
        ? form(total, 'the only mine', `all ${total} mines`)
        : `${total - left} of the ${total} mines`;
    const known = clues.length > 0 ? `single numbers already show ${share}` : `we have found ${share}`;
    return left === 0
      ? known
      : `${known}, which leaves ${word(left)}${regions.length > 0 ? ` for ${letters(regions)}` : ''}`;
  },
  sum: (thought, scene) => {
    const { regions } = scene;
    const each = and(regions.map((region) => `${word(region.most)} in ${letter(region)}`));
    const between = regions.length === 1 ? ' between them' : '';
    if (thought.bound === 'exactly')
      return `${numbers(scene)} share no cells, and need ${between ? `${sumLabel(scene.clues.map(({ needs }) => needs))} mines in ${letters(regions)}` : each}`;
    return `${numbers(scene)} allow at most ${each}${between}`;
  },
  bound,
  satisfied,
  crowded,
  tooMany,
  tooFew,
  pattern: ({ name: pattern }, scene) => {
    const place = pattern === '1-3-1' || pattern === '2-2-2' ? ' round a corner' : '';
    const make = `${numbers(scene)} make a ${pattern}${place}`;
    return scene.clues.some(isReduced) ? `counting only the mines that they still need, ${make}` : make;
  },
  wholePattern,
  suppose: (_, { supposed, depth }) =>
    `${depth > 1 ? 'to get further, also suppose' : 'suppose'} that ${listed(supposed, 'this cell')} is ${supposed.isMine ? 'a mine' : 'safe'}`,
  chord: (_, { supposed }) =>
    `suppose, as the chord does, that ${areSafe(supposed, 'this cell', 'these cells')}`,
  refuted: (_, scene) =>
    scene.depth > 0
      ? `that cannot be, so under the earlier supposition ${verdict(scene, 'would be')}`
      : `that cannot be, so ${verdict(scene)}`,
  exhausted: ({ left }, scene) =>
    `in every way of placing ${left === undefined ? 'mines' : minesLeft(left)} that fits ${numbers(scene)}, too many to show, ${verdict(scene)}`,
};

export const en: ProofText = {
  clauses,
  sentence: (clause, follows) =>
    follows ? `Then ${clause}.` : `${clause[0].toUpperCase()}${clause.slice(1)}.`,
  between: ' ',
  named: (pattern, step) => `${PATTERNS[pattern] ?? `${pattern} pattern`}: ${step}`,
  aloud: (row, column) => `row ${row} column ${column}`,
};
