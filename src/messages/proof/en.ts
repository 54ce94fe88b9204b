import type { PatternName } from '../../solver/proof/proof.ts';
import { counted } from '../figures.ts';
import {
  type Clue,
  type Labels,
  LONGEST_LIST,
  type Overlap,
  type ProofText,
  type Result,
  type Sum,
  sumLabel,
} from './phrases.ts';

const PATTERNS: Record<PatternName, string> = {
  '1-1': 'this is the 1-1 pattern',
  '1-2': 'this is the 1-2 pattern',
  '1-2-1': 'this is half of a 1-2-1 pattern, whose mines lie opposite the two 1s',
  '1-2-2-1': 'this is half of a 1-2-2-1 pattern, whose mines lie opposite the two 2s',
};

export function and(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const list = (cells: Labels): string => (cells.length > 8 ? `${cells.length} cells` : and(cells));
const mineCount = (count: number): string => counted(count, 'mine');
const state = (isMine: boolean): string => (isMine ? 'a mine' : 'safe');
const areSafe = (cells: Labels): string => `${list(cells)} ${cells.length === 1 ? 'is' : 'are'} safe`;
const areMines = (cells: Labels): string =>
  `${list(cells)} ${cells.length === 1 ? 'is a mine' : 'are mines'}`;
const name = (clue: Clue): string => `the ${clue.number} at ${clue.at}`;
const wants = ({ needs, found }: Clue): string =>
  found.length > 0 ? counted(needs, 'more mine') : mineCount(needs);

function names(clues: readonly Clue[]): string {
  if (clues.length <= LONGEST_LIST) return and(clues.map(name));
  return clues.length <= 2 * LONGEST_LIST
    ? `the numbers at ${and(clues.map(({ at }) => at))}`
    : `${clues.length} numbers`;
}

function satisfied(clue: Clue, { safe, clashes }: Result): string {
  const { number, found } = clue;
  if (clashes)
    return `${capital(name(clue))} would touch ${mineCount(found.length)}, at ${list(found)}: too many.`;
  if (number === 0) return `${capital(name(clue))} touches no mine, so ${areSafe(safe)}.`;
  const its = number === 1 ? 'its mine' : `its ${number} mines`;
  return `${capital(name(clue))} already touches ${its}, at ${list(found)}, so ${areSafe(safe)}.`;
}

function crowded(clue: Clue, { mines, clashes }: Result): string {
  const subject = capital(name(clue));
  const only = `only ${list(mines)}`;
  if (clashes) {
    return `${subject} would need ${wants(clue)}, with ${mines.length === 0 ? 'no cell' : only} left: too few.`;
  }
  const all = mines.length === 2 ? 'both are mines' : `all ${mines.length} are mines`;
  return `${subject} needs ${wants(clue)} and has ${only} left, so ${mines.length === 1 ? 'that is a mine' : all}.`;
}

/** One clue's cells all lie within another's, and they need the same. */
function subset({ needy: [inner], limiting: [outer], shared, safe }: Overlap): string {
  const them = inner.needs === 1 ? 'That mine' : 'Those mines';
  const places = inner.needs === 1 ? `at ${shared.join(' or ')}` : `among ${list(shared)}`;
  const need = outer.found.length > 0 ? 'still needs' : 'needs';
  return (
    `${capital(name(inner))} needs ${wants(inner)}, ${places}. ` +
    `${them} also ${inner.needs === 1 ? 'touches' : 'touch'} ${name(outer)} and ` +
    `${inner.needs === 1 ? 'is' : 'are'} all it ${need}, so ${areSafe(safe)}.`
  );
}

function overlap(count: Overlap): string {
  const { needy, limiting, shared, needed, allowed, mines, safe, clashes } = count;
  const isPair = needy.length + limiting.length === 2;
  if (isPair && !clashes && mines.length === 0) return subset(count);
  const need =
    needy.length === 1
      ? `${names(needy)} needs ${wants(needy[0])}`
      : `${names(needy)} share no cell and need ${sumLabel(needy)} mines`;
  const limit =
    limiting.length === 1
      ? `${names(limiting)} allows only ${limiting[0].found.length > 0 ? `${allowed} more` : allowed}`
      : `${names(limiting)} allow only ${sumLabel(limiting)}`;
  if (!clashes && mines.length === 0) {
    return `${capital(need)}, all among ${list(shared)}. There ${limit}, and that uses ${limiting.length === 1 ? 'it' : 'them'} up, so ${areSafe(safe)}.`;
  }
  const opening = `${capital(need)}, and ${limit} among ${list(shared)}`;
  const own = needy.length === 1 ? 'its' : 'their';
  if (clashes) {
    return `${opening}; ${mines.length === 0 ? 'with no other cell' : `even with ${list(mines)}`}, that is too few.`;
  }
  const rest = `The other ${needed - allowed === 1 ? 'one' : needed - allowed} must be in ${own} only other ${mines.length === 1 ? 'cell' : 'cells'}, so ${areMines(mines)}`;
  if (safe.length === 0) return `${opening}. ${rest}.`;
  return `${opening}. ${rest}. The shared cells then hold all that ${names(limiting)} ${limiting.length === 1 ? 'allows' : 'allow'}, so ${areSafe(safe)}.`;
}

function minesLeft({ total, left }: Sum): string {
  if (left === total) return `The board has ${mineCount(total)}`;
  return `The board has ${mineCount(total)} and ${total - left} ${total - left === 1 ? 'is' : 'are'} placed, which leaves ${left}`;
}

function minesUsedUp(count: Sum): string {
  const { clues, sum, shared, recounts, safe, left, total, clashes } = count;
  const rest = safe.length > 8 ? `the other ${safe.length} covered cells are safe` : areSafe(safe);
  if (clues.length === 0) {
    return clashes
      ? `That makes ${mineCount(total - left)}, and the board has only ${total}.`
      : `${minesLeft(count)}, so ${rest}.`;
  }
  const apart = clues.length > 1 && shared.length === 0 ? ' share no cell and' : '';
  const need = `${capital(names(clues))}${apart} ${clues.length === 1 ? 'needs' : 'need'} ${sumLabel(clues)}`;
  const overlaps =
    shared.length > 0
      ? `; they share only ${list(shared)}, so that is at least ${sum} - ${recounts} = ${sum - recounts}`
      : '';
  if (clashes) return `${minesLeft(count)}. ${need}${overlaps}: too many.`;
  const results = [...(shared.length > 0 ? [areMines(shared)] : []), ...(safe.length > 0 ? [rest] : [])];
  return `${minesLeft(count)}. ${need}${overlaps}. No mine is to spare, so ${results.join(', and ')}.`;
}

function roomUsedUp(count: Sum): string {
  const { clues, sum, mines, safe, clashes } = count;
  if (clues.length === 0) {
    const room = `${minesLeft(count)}, for ${counted(mines.length, 'cell')}`;
    return clashes ? `${room}: too few.` : `${room}, so ${areMines(mines)}.`;
  }
  const hold = `The cells around ${names(clues)} can take at most ${sumLabel(clues)}`;
  const others =
    mines.length === 0
      ? 'there is no other cell'
      : `${list(mines)} can take ${mines.length} more, which makes ${sum + mines.length}`;
  if (clashes) return `${minesLeft(count)}. ${hold}, and ${others}: too few.`;
  const results = [
    ...(mines.length > 0 ? [areMines(mines)] : []),
    ...(safe.length > 0 ? [`no mine can count for two of those numbers: ${areSafe(safe)}`] : []),
  ];
  return `${minesLeft(count)}. ${hold}, and ${others}. No room is to spare, so ${results.join(', and ')}.`;
}

export const en: ProofText = {
  between: ' ',
  satisfied,
  crowded,
  overlap,
  minesUsedUp,
  roomUsedUp,
  pattern: (pattern, isReduced) =>
    `${capital(`${isReduced ? 'with the known mines taken off, ' : ''}${PATTERNS[pattern]}`)}.`,
  suppose: (cell, isMine) => `Suppose ${cell} were ${state(isMine)}.`,
  consequence: (sentence) => `Then ${sentence[0].toLowerCase()}${sentence.slice(1)}`,
  split: (cell) => `Now try ${cell} both ways.`,
  splitCase: (number, cell, isMine) => `Case ${number}: ${cell} is ${state(isMine)}.`,
  conclude: (cell, isMine, hadCases) =>
    `${hadCases ? 'Every case fails' : 'That cannot be'}, so ${cell} is ${state(isMine)}.`,
  exhausted: (clues, left, cell, isMine) =>
    `There are too many cases to list here: try each way of placing ${left === undefined ? 'mines' : `the last ${mineCount(left)}`} ` +
    `that fits ${clues.length > 8 ? `these ${clues.length} numbers` : `the numbers at ${and(clues)}`}, and ${cell} is ${state(isMine)} in all of them.`,
};
