// Checks puzzles by listing layouts. It shares no code or method with the engine.
import type { Puzzle } from '../../src/learn/puzzles/puzzle.ts';

const HIDDEN = 9;
const FLAG = 10;

/** Some covered cells, and how many mines they hold. */
interface Rule {
  cells: number[];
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
    ['the pattern is not there', !/^1-/.test(skill) || view.shows(skill.replaceAll('-', ''))],
    [
      'nothing is taken off a number',
      skill !== 'reduction' || view.cells.some((cell) => view.flags.includes(cell)),
    ],
  ];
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
          cells: this.around(clue).filter((cell) => states[cell] >= HIDDEN),
          mines: states[clue],
        }));
    this.allRules = rulesAt(all);
    const readable = rulesAt(this.cells).filter((rule) =>
      rule.cells.every((cell) => this.cells.includes(cell)),
    );
    this.windowRules = narrowed(readable, new Map(this.flags.map((cell) => [cell, true])));
  }

  around(cell: number): number[] {
    const { width, height } = this.#puzzle.position;
    const [row, column] = [Math.floor(cell / width), cell % width];
    const rows = [row - 1, row, row + 1].filter((each) => each >= 0 && each < height);
    const columns = [column - 1, column, column + 1].filter((each) => each >= 0 && each < width);
    return rows.flatMap((y) => columns.map((x) => y * width + x)).filter((other) => other !== cell);
  }

  /** Whether the digits stand in a row or a column of the window, either way round. */
  shows(digits: string): boolean {
    const { cells, width } = this.#puzzle.position;
    const lines = new Map<string, string>();
    for (const cell of this.cells) {
      for (const line of [`row ${Math.floor(cell / width)}`, `column ${cell % width}`])
        lines.set(line, (lines.get(line) ?? '') + cells[cell].toString(16));
    }
    return [...lines.values()].some(
      (line) => line.includes(digits) || line.includes([...digits].reverse().join('')),
    );
  }
}

function narrowed(rules: Rule[], settled: Settled): Rule[] {
  return rules
    .map(({ cells, mines }) => ({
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
    const pairs = left.flatMap((one, index) => left.slice(0, index).map((other) => [one, other]));
    for (const pair of pairs.filter(([one, other]) => one.cells.some((cell) => other.cells.includes(cell)))) {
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

function freePart(cells: number[]): Part {
  const choose = (count: number): Counts => {
    const counts = [1n];
    for (let mines = 0; mines < count; mines++)
      counts.push((counts[mines] * BigInt(count - mines)) / BigInt(mines + 1));
    return counts;
  };
  const withMine = [0n, ...choose(cells.length - 1)];
  return { ways: choose(cells.length), withMine: new Map(cells.map((cell) => [cell, withMine])) };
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

function listLayouts(rules: Rule[]): Part {
  const cells = [...new Set(rules.flatMap((rule) => rule.cells))];
  const none = (): number[] => Array(cells.length + 1).fill(0);
  const [ways, withMine] = [none(), cells.map(none)];
  const rulesOf = cells.map((cell) => rules.filter((rule) => rule.cells.includes(cell)));
  const chosen = new Map<number, boolean>();
  const fits = (rule: Rule): boolean =>
    rule.cells.filter((cell) => chosen.get(cell)).length <= rule.mines &&
    rule.cells.filter((cell) => chosen.get(cell) !== false).length >= rule.mines;
  const choose = (index: number, mined: number[]): void => {
    if (index === cells.length) {
      ways[mined.length]++;
      for (const each of mined) withMine[each][mined.length]++;
      return;
    }
    for (const isMine of [false, true]) {
      chosen.set(cells[index], isMine);
      if (rulesOf[index].every(fits)) choose(index + 1, isMine ? [...mined, index] : mined);
    }
    chosen.delete(cells[index]);
  };
  if (rules.every(fits)) choose(0, []);
  return {
    ways: ways.map(BigInt),
    withMine: new Map(cells.map((cell, index) => [cell, withMine[index].map(BigInt)])),
  };
}
