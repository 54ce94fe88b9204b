// Checks puzzles by listing layouts. It shares no code or method with the engine.
import type { Puzzle } from '../../src/learn/puzzles/puzzle.ts';
import { PAIR_SKILLS, type Reading, showsChainOfThree, showsCorner, skillOfPair } from './skill-checker.ts';

const HIDDEN = 9;
const FLAG = 10;

/** Some covered cells, and how many mines they hold. */
interface Rule {
  clue?: number;
  cells: readonly number[];
  mines: number;
}

type Settled = Map<number, boolean>;

/** What is wrong with a puzzle; nothing, if it is fair. */
export function faultsOf(puzzle: Puzzle): string[] {
  const view = new View(puzzle);
  const chances = chancesOf(view.allRules, view.covered, puzzle.position.mines);
  const certain = (chance: number) => view.asked.filter((cell) => chances.get(cell) === chance);
  const checks: [string, boolean][] = [
    ['a flag is not certain', view.flags.every((cell) => chances.get(cell) === 1)],
    ['the safe cells are wrong', String(certain(0)) === String(puzzle.answer.safe)],
    ['the mines are wrong', String(certain(1)) === String(puzzle.answer.mines)],
    ...('best' in puzzle ? guessChecks(puzzle, view, chances) : logicChecks(puzzle, view)),
  ];
  return checks.filter(([, holds]) => !holds).map(([fault]) => fault);
}

/** The covered cells of a whole position that are certain. */
export function certainCells(position: Puzzle['position']): { safe: number[]; mines: number[] } {
  const view = new View({ position, window: { top: 0, left: 0, ...position } });
  const chances = chancesOf(view.allRules, view.covered, position.mines);
  const certain = (chance: number) => view.covered.filter((cell) => chances.get(cell) === chance);
  return { safe: certain(0), mines: certain(1) };
}

/** Whether a layout of the window's mines can be completed to fit the whole board. */
export function fitsBoard(puzzle: Puzzle, mines: readonly number[]): boolean {
  const view = new View(puzzle);
  const chosen = view.asked.map((cell) => ({ cells: [cell], mines: Number(mines.includes(cell)) }));
  return chancesOf([...view.allRules, ...chosen], view.covered, puzzle.position.mines).size > 0;
}

function logicChecks({ skill, goal, answer, position, window }: Puzzle, view: View): [string, boolean][] {
  const rules = view.windowRules;
  const total = { cells: view.asked, mines: position.mines - view.flags.length };
  const byNumbers = certainOf(chancesOf(rules, view.asked));
  const seesAll = view.asked.length + view.flags.length === view.covered.length;
  const inView =
    skill === 'total' && seesAll ? certainOf(chancesOf(rules, view.asked, total.mines)) : byNumbers;
  const cells = [...answer.safe, ...answer.mines];
  if (goal === 'one-safe')
    return [['no move can be seen', [...inView.keys()].some((cell) => cells.includes(cell))]];
  const [bySingles, byPairs] = [closure(rules, 1), closure(rules, 2)];
  const tier = ['corner', 'chain', 'supposition'].includes(skill)
    ? 2
    : skill === 'total'
      ? 3
      : Number(skill !== 'one-number');
  const [easier, enough] = [new Map(), bySingles, byPairs, byNumbers, inView].slice(tier);
  return [
    ['the window is too large', Math.max(window.width, window.height) <= 9],
    ['nothing is safe', answer.safe.length > 0],
    ['the window and the skill are not enough', cells.every((cell) => enough.has(cell))],
    ['an easier move gives it away', easier.size === 0],
    ['its easiest move is of another skill', isOfSkill(skill, view, position.width)],
  ];
}

/** Within the tiers of two numbers and of several: whether the easiest move in view is of this very skill. */
function isOfSkill(skill: string, { readings, windowRules }: View, width: number): boolean {
  const inView = readings.filter(({ clue }) => windowRules.some((rule) => rule.clue === clue));
  if (skill === 'corner') return showsCorner(inView, width);
  if (skill === 'chain') return !showsCorner(inView, width);
  if (skill === 'supposition') return !showsChainOfThree(inView);
  if (!PAIR_SKILLS.includes(skill)) return true;
  const moves = pairsAmong(inView).filter((pair) => certainOf(chancesOf(pair, [])).size > 0);
  const skills = moves.map((pair) => skillOfPair(pair, readings, width));
  return PAIR_SKILLS.find((each) => skills.includes(each)) === skill;
}

function pairsAmong<Each extends Rule>(rules: Each[]): Each[][] {
  const pairs = rules.flatMap((one, index) => rules.slice(0, index).map((other) => [one, other]));
  return pairs.filter(([one, other]) => one.cells.some((cell) => other.cells.includes(cell)));
}

function guessChecks(
  puzzle: Puzzle & { best: readonly number[] },
  view: View,
  chances: Map<number, number>,
): [string, boolean][] {
  const { best, goal } = puzzle;
  const risk = (cell: number): number => chances.get(cell) as number;
  const least = Math.min(...chances.values());
  const touchesBoth = (cell: number): boolean =>
    best.every((each) => each === cell || view.around(cell).includes(each));
  const witnesses = best.flatMap((cell) => view.around(cell)).filter((cell) => chances.get(cell) !== 1);
  const isFiftyFifty =
    best.length === 2 && best.every((cell) => risk(cell) === 0.5) && witnesses.every(touchesBoth);
  const isBest = view.asked.every((cell) => best.includes(cell) === risk(cell) < least + 0.05);
  return [
    ['something is safe', least > 0],
    ['the wrong cells are right', best.length > 0 && (goal === 'fifty-fifty' ? isFiftyFifty : isBest)],
  ];
}

class View {
  readonly covered: number[];
  readonly flags: number[];
  /** The window's cells, and those of them that are hidden. */
  readonly cells: number[];
  readonly asked: number[];
  /** Flags are no evidence here. */
  readonly allRules: Rule[];
  /** The numbers that can be read in the window, less its flags. */
  readonly windowRules: Rule[];
  /** All the numbers, less the flags. */
  readonly readings: Reading[];
  readonly #puzzle: Pick<Puzzle, 'position' | 'window'>;

  constructor(puzzle: Pick<Puzzle, 'position' | 'window'>) {
    this.#puzzle = puzzle;
    const { cells: states, width } = puzzle.position;
    const { top, left, height: rows, width: columns } = puzzle.window;
    const all = [...states.keys()];
    const isBetween = (value: number, first: number, count: number) =>
      value >= first && value < first + count;
    this.cells = all.filter(
      (cell) => isBetween(Math.floor(cell / width), top, rows) && isBetween(cell % width, left, columns),
    );
    this.covered = all.filter((cell) => states[cell] >= HIDDEN);
    this.flags = all.filter((cell) => states[cell] === FLAG);
    this.asked = this.cells.filter((cell) => states[cell] === HIDDEN);
    const rulesAt = (clues: number[]): Rule[] =>
      clues
        .filter((cell) => states[cell] < HIDDEN)
        .map((clue) => ({
          clue,
          cells: this.around(clue).filter((cell) => states[cell] >= HIDDEN),
          mines: states[clue],
        }));
    this.allRules = rulesAt(all);
    const readable = rulesAt(this.cells).filter((rule) =>
      rule.cells.every((cell) => this.cells.includes(cell)),
    );
    const flagged = new Map(this.flags.map((cell) => [cell, true]));
    this.windowRules = narrowed(readable, flagged);
    this.readings = narrowed(this.allRules, flagged).map(({ clue = 0, cells, mines }) => ({
      clue,
      cells,
      mines,
      isReduced: mines < states[clue],
    }));
  }

  around(cell: number): number[] {
    const { width, height } = this.#puzzle.position;
    const [row, column] = [Math.floor(cell / width), cell % width];
    const rows = [row - 1, row, row + 1].filter((each) => each >= 0 && each < height);
    const columns = [column - 1, column, column + 1].filter((each) => each >= 0 && each < width);
    return rows.flatMap((y) => columns.map((x) => y * width + x)).filter((other) => other !== cell);
  }
}

function narrowed(rules: Rule[], settled: Settled): Rule[] {
  return rules
    .map(({ clue, cells, mines }) => ({
      clue,
      cells: cells.filter((cell) => !settled.has(cell)),
      mines: mines - cells.filter((cell) => settled.get(cell)).length,
    }))
    .filter(({ cells, mines }) => cells.length > 0 || mines !== 0);
}

/** All that follows from so many rules at a time. */
function closure(rules: Rule[], atOnce: 1 | 2): Settled {
  const settled: Settled = new Map();
  for (let size = -1; size < settled.size; ) {
    size = settled.size;
    const left = narrowed(rules, settled);
    for (const { cells, mines } of left) {
      if (mines === 0 || mines === cells.length) for (const cell of cells) settled.set(cell, mines > 0);
    }
    if (atOnce === 1 || size < settled.size) continue;
    for (const pair of pairsAmong(left)) {
      for (const [cell, isMine] of certainOf(chancesOf(pair, []))) settled.set(cell, isMine);
    }
  }
  return settled;
}

function certainOf(chances: Map<number, number>): Settled {
  return new Map(
    [...chances].filter(([, chance]) => chance % 1 === 0).map(([cell, chance]) => [cell, chance === 1]),
  );
}

/** Layouts by their number of mines. */
type Counts = bigint[];

interface Part {
  ways: Counts;
  /** For each cell, the layouts that have a mine on it. */
  withMine: Map<number, Counts>;
}

/** Each cell's exact chance of a mine; empty if no layout fits. Without a total, all layouts count the same. */
function chancesOf(rules: Rule[], covered: number[], total?: number): Map<number, number> {
  const plain = closure(rules, 1);
  const left = narrowed(rules, plain);
  const touched = new Set([...plain.keys(), ...left.flatMap(({ cells }) => cells)]);
  const parts = [...connected(left).map(listLayouts), freePart(covered.filter((cell) => !touched.has(cell)))];
  const chances = new Map([...plain].map(([cell, isMine]) => [cell, Number(isMine)]));
  const plainMines = [...plain.values()].filter(Boolean).length;
  for (const part of parts) {
    const others = parts
      .filter((each) => each !== part)
      .reduce((ways, each) => product(ways, each.ways), [1n]);
    const weigh = (counts: Counts): bigint =>
      counts.reduce(
        (sum, ways, mines) =>
          sum + ways * (total === undefined ? 1n : (others[total - plainMines - mines] ?? 0n)),
        0n,
      );
    const all = weigh(part.ways);
    if (all === 0n) return new Map();
    const weights = new Map([...new Set(part.withMine.values())].map((counts) => [counts, weigh(counts)]));
    for (const [cell, counts] of part.withMine) {
      const mined = weights.get(counts) as bigint;
      // Rounding must not make a cell certain.
      chances.set(
        cell,
        mined % all === 0n ? Number(mined / all) : Math.max(1, Number((mined << 50n) / all)) / 2 ** 50,
      );
    }
  }
  return chances;
}

function product(one: Counts, other: Counts): Counts {
  const counts: Counts = Array(one.length + other.length - 1).fill(0n);
  one.forEach((ways, mines) => {
    if (ways > 0n) for (const [more, times] of other.entries()) counts[mines + more] += ways * times;
  });
  return counts;
}

/** The ways to lay each number of mines on so many cells. */
function binomials(count: number): Counts {
  const counts = [1n];
  for (let mines = 0; mines < count; mines++)
    counts.push((counts[mines] * BigInt(count - mines)) / BigInt(mines + 1));
  return counts;
}

function freePart(cells: number[]): Part {
  const withMine = [0n, ...binomials(cells.length - 1)];
  return { ways: binomials(cells.length), withMine: new Map(cells.map((cell) => [cell, withMine])) };
}

function connected(rules: Rule[]): Rule[][] {
  const waiting = new Set(rules);
  const groups: Rule[][] = [];
  for (const first of waiting) {
    const group = new Set([first]);
    for (const rule of group) {
      waiting.delete(rule);
      for (const other of waiting)
        if (other.cells.some((cell) => rule.cells.includes(cell))) group.add(other);
    }
    groups.push([...group]);
  }
  return groups;
}

/** Cells that the same numbers touch are listed together, by how many mines they hold. */
function listLayouts(rules: Rule[]): Part {
  const cells = [...new Set(rules.flatMap((rule) => rule.cells))];
  const none = (): number[] => Array(cells.length + 1).fill(0);
  const rooms = rules.map(({ cells, mines }) => ({ cells, mines, safe: cells.length - mines }));
  const roomsOf = (cell: number) => rooms.filter((room) => room.cells.includes(cell));
  const alike = new Map<string, number[]>();
  for (const cell of cells) {
    const key = String(roomsOf(cell).map((room) => rooms.indexOf(room)));
    alike.set(key, [...(alike.get(key) ?? []), cell]);
  }
  const groups = [...alike.values()].map((cells) => ({
    cells,
    rooms: roomsOf(cells[0]),
    choices: binomials(cells.length).map(Number),
    mines: 0,
    withMine: none(),
  }));
  const ways = none();
  const choose = (index: number, total: number, layouts: number): void => {
    const group = groups[index];
    if (!group) {
      ways[total] += layouts;
      for (const each of groups) each.withMine[total] += (layouts * each.mines) / each.cells.length;
      return;
    }
    const place = (sign: number): void => {
      for (const room of group.rooms) {
        room.mines -= sign * group.mines;
        room.safe -= sign * (group.cells.length - group.mines);
      }
    };
    for (group.mines = 0; group.mines <= group.cells.length; group.mines++) {
      place(1);
      if (group.rooms.every(({ mines, safe }) => mines >= 0 && safe >= 0))
        choose(index + 1, total + group.mines, layouts * group.choices[group.mines]);
      place(-1);
    }
  };
  if (rooms.every(({ mines, safe }) => mines >= 0 && safe >= 0)) choose(0, 0, 1);
  const withMine = groups.flatMap((group) => {
    const counts = group.withMine.map(BigInt);
    return group.cells.map((cell) => [cell, counts] as const);
  });
  return { ways: ways.map(BigInt), withMine: new Map(withMine) };
}
