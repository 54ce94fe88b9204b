import type { PatternName } from '../../solver/proof/proof.ts';
import { counted } from '../figures.ts';
import {
  type Clue,
  type ClueWording,
  isReduced,
  type Labels,
  MOST_CELLS,
  MOST_CLUES,
  type Overlap,
  type ProofText,
  type Sum,
  sumLabel,
  type Wording,
} from './phrases.ts';

const PATTERN_NOTES: Partial<Record<PatternName, string>> = {
  '1-2-1': 'its mines lie opposite the 1s',
  '1-2-2-1': 'its mines lie opposite the 2s',
};

function series(items: readonly string[], conjunction: string): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
    : items.join('');
}

export const and = (items: readonly string[]): string => series(items, 'and');
/** The word that agrees with a list. */
const form = (items: readonly unknown[], one: string, many: string): string =>
  items.length === 1 ? one : many;
const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const list = (cells: Labels): string =>
  cells.length > MOST_CELLS ? `the other ${cells.length} covered cells` : and(cells);
const state = (isMine: boolean): string => (isMine ? 'a mine' : 'safe');
const areSafe = (cells: Labels): string => `${list(cells)} ${form(cells, 'is', 'are')} safe`;
const asMines = (cells: Labels): string => form(cells, 'a mine', 'mines');
const areMines = (cells: Labels): string => `${list(cells)} ${form(cells, 'is', 'are')} ${asMines(cells)}`;
const name = (clue: Clue): string => `the ${clue.number} at ${clue.at}`;
const wants = (clue: Clue): string => counted(clue.needs, isReduced([clue]) ? 'more mine' : 'mine');
/** `needs only 1 more`, `need only 1 + 2 = 3` */
function needOnly(clues: readonly Clue[]): string {
  const more = isReduced(clues) ? ' more' : '';
  const amount = clues.some(({ needs }) => needs > 0) ? `only ${sumLabel(clues)}${more}` : `no${more} mines`;
  return `${form(clues, 'needs', 'need')} ${amount}`;
}

function names(clues: readonly Clue[]): string {
  if (clues.length <= MOST_CLUES) return and(clues.map(name));
  return clues.length <= 2 * MOST_CLUES
    ? `the numbers at ${and(clues.map(({ at }) => at))}`
    : `${clues.length} of the numbers`;
}

/** `the 2 at (1, 1) needs 1 more mine`, or the same for clues that are apart. */
function demand(clues: readonly Clue[]): string {
  if (clues.length === 1) return `${name(clues[0])} needs ${wants(clues[0])}`;
  return `${names(clues)} share no cell and need ${sumLabel(clues)}${isReduced(clues) ? ' more' : ''} mines`;
}

/** All the needy clues' cells touch the limiting clues. */
function contained({ needy, limiting, shared, needed, safe }: Overlap): string {
  const where = needed === 1 ? `at ${series(shared, 'or')}` : `among ${and(shared)}`;
  if (limiting.length > 1) {
    const each = `Each of those cells also touches ${series(limiting.map(name), 'or')}`;
    return `${capital(demand(needy))}, ${where}. ${each}, which ${needOnly(limiting)} and so are satisfied: ${areSafe(safe)}.`;
  }
  const also = needed === 1 ? 'That mine also touches' : 'Those mines also touch';
  return `${capital(demand(needy))}, ${where}. ${also} ${names(limiting)}, which ${needOnly(limiting)}, so ${areSafe(safe)}.`;
}

function overlap(count: Overlap): string {
  const { needy, limiting, shared, needed, allowed, mines, safe } = count;
  if (mines.length === 0) return contained(count);
  const sharing = `the ${form(shared, 'cell', 'cells')} in common, ${and(shared)}, can hold at most ${allowed}`;
  const limit = `${capital(demand(needy))}, but ${names(limiting)} ${needOnly(limiting)}, so ${sharing}.`;
  const forced = `To reach ${needed}, ${and(mines)} must be ${asMines(mines)}`;
  if (safe.length === 0) return `${limit} ${forced}.`;
  return `${limit} ${forced} and the cells in common must hold exactly ${allowed}, which satisfies ${names(limiting)}, so ${areSafe(safe)}.`;
}

function minesLeft({ total, left }: Sum): string {
  if (left === total) return `The board has ${counted(total, 'mine')}`;
  const known = total - left;
  return `The board has ${counted(total, 'mine')} and ${known} ${known === 1 ? 'is' : 'are'} known, which leaves ${total} - ${known} = ${left}`;
}

/** What the clues of a sum need between them, with no mine counted twice. */
function leastNeed({ clues, shared, sum, recounts }: Sum): string {
  if (shared.length === 0) return demand(clues);
  const cells = shared.length > MOST_CELLS ? `${shared.length} cells` : and(shared);
  const needs = `${names(clues)} need ${sumLabel(clues)}${isReduced(clues) ? ' more' : ''} mines`;
  return `${needs} and share only ${cells}, which takes at least ${sum} - ${recounts} = ${sum - recounts}`;
}

/** The most mines that there is room for. */
function mostRoom({ clues, sum, mines }: Sum): string {
  if (clues.length === 0) return `only ${counted(mines.length, 'cell')} can take one`;
  const around = `at most ${sumLabel(clues)}${isReduced(clues) ? ' more' : ''} can lie around ${names(clues)}`;
  if (mines.length === 0) return `${around}, and there is no other cell`;
  return `${around}, and with ${list(mines)} that makes ${sum} + ${mines.length} = ${sum + mines.length}`;
}

const fact: Wording = {
  satisfied: (clue, { safe }) => {
    if (clue.number === 0) return `${capital(name(clue))} touches no mine, so ${areSafe(safe)}.`;
    const its = clue.number === 1 ? 'its mine' : `its ${clue.number} mines`;
    return `${capital(name(clue))} already touches ${its}, at ${and(clue.found)}, so ${areSafe(safe)}.`;
  },
  crowded: (clue, { mines }) =>
    `${capital(demand([clue]))} and has only ${counted(mines.length, 'cell')} left, so ${areMines(mines)}.`,
  overlap,
  minesUsedUp: (count) => {
    const { clues, shared, safe } = count;
    if (clues.length === 0) return `${minesLeft(count)}, so ${areSafe(safe)}.`;
    const doubled = shared.length > MOST_CELLS ? 'every shared cell is a mine' : areMines(shared);
    const results = [shared.length > 0 && doubled, safe.length > 0 && areSafe(safe)].filter(Boolean);
    return `${minesLeft(count)}. ${capital(leastNeed(count))}; that uses up every mine, so ${results.join(' and ')}.`;
  },
  roomUsedUp: (count) => {
    const { clues, mines, safe } = count;
    if (clues.length === 0) return `${minesLeft(count)}, and ${mostRoom(count)}, so ${areMines(mines)}.`;
    const cells = safe.length > MOST_CELLS ? 'the cells that they share are safe' : areSafe(safe);
    const results = [
      mines.length > 0 && areMines(mines),
      safe.length > 0 && `no mine can serve two of those numbers: ${cells}`,
    ].filter(Boolean);
    return `${minesLeft(count)}. ${capital(mostRoom(count))}; that is only just enough, so ${results.join(', and ')}.`;
  },
};

function squeeze({ needy: [needy], limiting, allowed }: Overlap): string {
  return `${name(needy)} would need ${wants(needy)}, at most ${allowed} of them beside ${names(limiting)}`;
}

const consequence: ClueWording = {
  satisfied: (clue, { safe }) => `${name(clue)} would be satisfied, making ${and(safe)} safe`,
  crowded: (clue, { mines }) =>
    `${name(clue)} would have only ${and(mines)} left, making ${form(mines, 'that a mine', 'them mines')}`,
  overlap: (count) => {
    const { needy, limiting, mines, safe } = count;
    if (mines.length === 0) {
      return `whatever satisfies ${names(needy)} would satisfy ${names(limiting)} too, making ${and(safe)} safe`;
    }
    return `${squeeze(count)}, making ${and(mines)} ${asMines(mines)}${safe.length > 0 ? ` and ${and(safe)} safe` : ''}`;
  },
};

const wouldBeLeft = ({ total, left }: Sum): string =>
  `${left} of the board's ${counted(total, 'mine')} would be left`;

const clash: Wording = {
  satisfied: (clue) => `${name(clue)} would touch ${counted(clue.found.length, 'mine')}`,
  crowded: (clue, { mines }) =>
    `${name(clue)} would need ${wants(clue)} but have ${mines.length === 0 ? 'no cell' : `only ${and(mines)}`} left`,
  overlap: (count) =>
    `${squeeze(count)}, and have ${count.mines.length === 0 ? 'no cell' : `only ${and(count.mines)}`} for the other ${count.needed - count.allowed}`,
  minesUsedUp: (count) =>
    count.left < 0
      ? `there would be ${counted(count.total - count.left, 'mine')} on a board of ${count.total}`
      : `${wouldBeLeft(count)}, but ${leastNeed(count)}`,
  roomUsedUp: (count) => `${wouldBeLeft(count)}, but ${mostRoom(count)}`,
};

export const en: ProofText = {
  between: ' ',
  fact,
  consequence,
  clash,
  split: (cell) => `there would be two cases for ${cell}`,
  supposing: (number, cell, isMine, clauses) =>
    `${number ? `Case ${number}: if` : 'If'} ${cell} were ${state(isMine)}, ${clauses.join('; then ')}.`,
  conclude: (cell, isMine, hadCases) =>
    `${hadCases ? 'Every case fails' : 'That cannot be'}, so ${cell} is ${state(isMine)}.`,
  named: (pattern, reduced, step) => {
    const notes = [reduced && 'once known mines are subtracted', PATTERN_NOTES[pattern]].filter(Boolean);
    const note = notes.length > 0 ? ` (${notes.join('; ')})` : '';
    return `A ${pattern} pattern${note}: ${step[0].toLowerCase()}${step.slice(1)}`;
  },
  exhausted: (clues, left, cell, isMine) => {
    const numbers =
      clues.length > MOST_CELLS ? `${clues.length} numbers together` : `the numbers at ${and(clues)}`;
    const placed = left === undefined ? 'mines' : `the last ${counted(left, 'mine')}`;
    return `There are too many cases to list: every way of placing ${placed} that fits ${numbers} makes ${cell} ${state(isMine)}.`;
  },
};
