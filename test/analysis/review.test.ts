import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainLoss } from '../../src/analysis/loss.ts';
import { reviewGame } from '../../src/analysis/review.ts';
import { cellsOpenedBy, isGuess } from '../../src/analysis/verdict.ts';
import { distanceBetween } from '../../src/core/grid.ts';
import { layoutFromMap, makeLayout } from '../../src/core/layout.ts';
import { isOpen } from '../../src/core/position.ts';
import { createRandom } from '../../src/core/random.ts';
import { positionsBefore } from '../../src/core/replay.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { describeLoss } from '../../src/messages/loss/index.ts';
import { presentOverview } from '../../src/messages/overview/index.ts';
import { describeEnding, describeMove, presentAdvice } from '../../src/messages/review/index.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { layoutsOf, maskOf } from '../solver/brute-force.ts';
import { faultsIn } from '../solver/proof-checker.ts';
import { carelessGames, replayOf } from '../support/replays.ts';

const verdictsOf = (replay) => reviewGame(replay).moves.map(({ verdict, action }) => verdict ?? action);

/** The verdict and risk by their definitions, from a list of every layout. */
function byDefinition(position, cells, sealed) {
  if (!position.cells.some(isOpen)) return { verdict: 'first' };
  const layouts = layoutsOf(position);
  const riskOf = (...some) => layouts.filter((layout) => layout & maskOf(some)).length / layouts.length;
  const risk = riskOf(...cells);
  if (risk === 0 || risk === 1) return { verdict: risk === 0 ? 'proven' : 'blunder', risk };
  const all = [...position.cells.keys()];
  const covered = all.filter((cell) => !isOpen(position.cells[cell]));
  const risky = cells.filter((each) => riskOf(each) > 0);
  const isMineIn = (layout, cell) => (layout >> cell) & 1;
  const tiedTo = (parity) =>
    covered.filter((cell) =>
      layouts.every((layout) => (isMineIn(layout, cell) ^ isMineIn(layout, risky[0])) === parity),
    );
  const [own, opposite] = [tiedTo(0), tiedTo(1)];
  const touched = (side, cell) => side.filter((each) => distanceBetween(position, each, cell) === 1).length;
  const isBlind = (cell) =>
    [...own, ...opposite].includes(cell) ||
    riskOf(cell) === 1 ||
    touched(own, cell) === touched(opposite, cell);
  const isFiftyFifty =
    own.length === opposite.length && risky.every((cell) => own.includes(cell)) && all.every(isBlind);
  // Whatever all the cells outside the pocket turn out to show, each cell in it may still be a mine.
  const shownBy = (layout) =>
    covered
      .filter((cell) => !sealed.includes(cell))
      .map((cell) =>
        isMineIn(layout, cell)
          ? '*'
          : touched(
              all.filter((each) => isMineIn(layout, each)),
              cell,
            ),
      )
      .join();
  const isSealed = () => {
    const possibleMines = new Map();
    for (const layout of layouts)
      possibleMines.set(shownBy(layout), possibleMines.get(shownBy(layout)) | layout);
    return [...possibleMines.values()].every((mines) => sealed.every((cell) => isMineIn(mines, cell)));
  };
  const isForced = isFiftyFifty || (sealed && isSealed()) || covered.every((each) => riskOf(each) > 0);
  return { verdict: isForced ? 'forced-guess' : 'needless-guess', risk };
}

test('verdicts, risks and proofs agree with brute force, and all of it can be put into words', () => {
  const seen = new Set();
  const check = (replay) => {
    const { moves, overview } = reviewGame(replay);
    for (const [move, position] of positionsBefore(
      replay,
      moves.filter(({ verdict }) => verdict),
    )) {
      const { verdict, risk = move.risk } = byDefinition(
        position,
        cellsOpenedBy(position, move),
        move.sealed,
      );
      expect(move.verdict).toBe(verdict);
      expect(move.risk).toBeCloseTo(risk, 9);
      expect(move.proof !== undefined).toBe(verdict === 'blunder' || verdict === 'needless-guess');
      if (move.proof) expect(faultsIn(position, move.proof)).toEqual([]);
      if (verdict === 'forced-guess') expect(move.bestGuess ?? move.fiftyFifty ?? move.sealed).toBeDefined();
      seen.add(move.sealed ? 'sealed' : `${move.action} ${verdict}`);
    }
    const words = LANGUAGES.flatMap((language) => [
      JSON.stringify(presentOverview(overview, replay.layout, language)),
      ...moves.flatMap((move) => [
        describeMove(move, replay.layout, language),
        ...presentAdvice(move, replay.layout, language).lines,
      ]),
    ]);
    expect(words.join('\n')).not.toMatch(/undefined|NaN|null|false/);
  };
  fc.assert(fc.property(carelessGames, check), { numRuns: 250 });
  expect(seen.size).toBe(10);
});

describe('verdicts', () => {
  test('an unavoidable 50/50 is forced, though a safe cell is waiting', () => {
    const replay = replayOf('*.*...*. ..*...*.', 'open 1 5', 'open 1 2', 'open 2 2', 'open 2 1');
    const [[, position]] = positionsBefore(replay, [{ eventIndex: 3 }]);
    expect(analyse(position).safe).toHaveLength(2);
    expect(reviewGame(replay).moves[3]).toMatchObject({
      verdict: 'forced-guess',
      risk: 0.5,
      fiftyFifty: [8, 0],
    });
  });

  test('so is a square that nothing can settle', () => {
    const cells = ['6 1', '3 3', '3 4', '3 1', '2 1', '2 2', '1 2', '1 4'];
    const rows = '..*.....*. ...*...... .*..*..... .......... .......... ..........';
    const move = reviewGame(replayOf(rows, ...cells.map((cell) => `open ${cell}`))).moves.at(-1);
    expect(move).toMatchObject({ verdict: 'forced-guess', risk: 0.5, fiftyFifty: [3, 2, 13, 12] });
  });

  test('so is a chain, whose ends no number sees together', () => {
    const { moves } = reviewGame(replayOf('.....*. .....*. .**.**.', 'open 1 1', 'open 3 1'));
    expect(moves[1]).toMatchObject({ verdict: 'forced-guess', risk: 0.5, fiftyFifty: [14, 15, 18, 17] });
  });

  test('so is any guess in a sealed pocket, which also names a safer cell of it', () => {
    const three = replayOf('.......** ......... .*.....**', 'open 2 6', 'open 2 9');
    expect(reviewGame(three).moves[1]).toMatchObject({ verdict: 'forced-guess', sealed: [8, 17, 26] });
    const rash = replayOf('.*....**. ...*.**.. ...*.....', 'open 3 2', 'open 1 2');
    const { moves, overview } = reviewGame(rash);
    expect(presentAdvice(moves[1], rash.layout, 'en').lines).toEqual([
      expect.stringContaining('18 cells was sealed off'),
      'Its safest cell was (1, 1) (risk 25%).',
    ]);
    expect(describeLoss(overview.loss, rash.layout, 'en')).toContain('in a pocket that nothing could settle');
  });

  test('the safe cell shown is the one in sight, though an easier one waits further off', () => {
    const rows = '*.*.....*. ....*..... ....*..... ....*.....';
    const { moves } = reviewGame(replayOf(rows, 'open 4 1', 'open 4 8', 'open 1 1'));
    expect(moves[2]).toMatchObject({ verdict: 'blunder', safeCell: 1 });
  });

  test('a guess while clicking about at the start is needless, but no mistake', () => {
    const rows = '..*..*.. ....*... ........ ..*...*.';
    const play = (at) => reviewGame(replayOf(rows, 'open 1 1', `open 1 8 @${at}`));
    expect(play(150).moves[1]).toMatchObject({ verdict: 'needless-guess', scatter: true });
    expect([play(150).overview.mistakes, play(3000).overview.mistakes]).toEqual([0, 1]);
  });

  test('a blunder names the safe move that was there, and a chord its wrong flag', () => {
    const replay = replayOf('*.*.* ..... .....', 'open 3 3', 'flag 1 2', 'chord 2 1');
    const move = reviewGame(replay).moves.at(-1);
    expect(move).toMatchObject({ verdict: 'blunder', safeCell: 1, wrongFlags: [1] });
    const { lines } = presentAdvice(move, replay.layout, 'en');
    expect(lines.slice(0, 2)).toEqual(['The flag at (1, 2) was wrong.', 'There was a safe move at (1, 2).']);
  });

  test('a chord that must hit a mine is a blunder, though none of its cells is certainly one', () => {
    const replay = replayOf('*... ....', 'open 2 1', 'open 2 2', 'flag 1 3', 'chord 2 2');
    const move = reviewGame(replay).moves.at(-1);
    expect(move).toMatchObject({ verdict: 'blunder', risk: 1, hitMine: true });
    expect(presentAdvice(move, replay.layout, 'en').lines).toEqual([
      'The flag at (1, 3) was wrong.',
      'There was a safe move at (1, 3).',
      'The cells that this chord opened could not all be safe.',
    ]);
    expect(move.proof).toMatchObject({ cell: 0, supposedSafe: [1] });
  });

  test('a vast board is judged by the numbers near each move', () => {
    const layout = makeLayout(
      { width: 101, height: 100 },
      Array.from({ length: 51 }, (_, index) => 2 * index),
    );
    const events = [10_099, 1].map((cell, index) => ({ timeMs: 1000 * index, action: 'open', cell }));
    expect(reviewGame({ layout, events }).moves[1]).toMatchObject({
      verdict: 'proven',
      stretch: { cause: '1-2-1' },
    });
  });

  test('a move that the solver cannot settle is unknown', () => {
    const side = 61;
    const random = createRandom('tangle');
    const isClue = (cell) => (cell % side) % 2 === 1 && Math.floor(cell / side) % 2 === 1;
    const cells = Array.from({ length: side * side }, (_, cell) => cell);
    const layout = layoutFromMap(
      { width: side, height: side },
      Uint8Array.from(cells, (cell) => !isClue(cell) && random.below(2)),
    );
    const starts = cells.filter(isClue).map((cell) => ({ timeMs: 0, action: 'start', cell }));
    const cell = layout.mineAt.indexOf(1, (side * side) >> 1);
    const { moves, overview } = reviewGame({
      layout,
      events: [...starts, { timeMs: 0, action: 'open', cell }],
    });
    expect(moves).toMatchObject([{ verdict: 'unknown', hitMine: true }]);
    expect(overview).toMatchObject({ guesses: 0, survivalChance: 1 });
    expect(describeEnding(overview, layout, 'en')).toContain('too tangled');
  });
});

describe('the list of moves', () => {
  const BOARD = '*... .... ...*';

  test('leaves out clicks that changed nothing, and question marks unless they lift a flag', () => {
    const replay = replayOf(
      BOARD,
      'open 2 2',
      'open 2 2',
      'chord 2 2',
      'question 1 1',
      'flag 1 1',
      'open 1 1',
      'question 1 1',
      'unflag 1 1',
    );
    expect(reviewGame(replay).moves).toMatchObject([
      { eventIndex: 0, verdict: 'first', risk: 0 },
      { eventIndex: 4, action: 'flag' },
      { eventIndex: 6, action: 'unflag' },
    ]);
  });

  test('has no first click when the start was opened for the player', () => {
    expect(verdictsOf(replayOf('.*...', 'start 1 1', 'open 1 5'))).toEqual(['proven']);
  });

  test('keeps an undone move, which is judged afresh when played again, and not doubled by a redo', () => {
    const { moves, overview } = reviewGame(
      replayOf(BOARD, 'open 2 2', 'open 1 1', 'undo', 'open 1 2', 'undo', 'redo'),
    );
    expect(moves.map(({ undone, hitMine }) => [undone, hitMine])).toEqual([
      [undefined, undefined],
      [true, true],
      [undefined, undefined],
    ]);
    expect(overview).toMatchObject({
      outcome: 'lost',
      assisted: true,
      guesses: 2,
      loss: { move: { cell: 0 } },
    });
  });

  test('forgets what an undone move showed', () => {
    const replay = replayOf(BOARD, 'open 2 1', 'open 2 2', 'open 2 3', 'undo', 'undo', 'open 2 3');
    expect(verdictsOf(replay).slice(2)).toEqual(['proven', 'forced-guess']);
  });

  test("counts the solver's guesses against the game, but not its moves as the player's", () => {
    const { moves, overview } = reviewGame(replayOf(BOARD, 'open 2 2', 'solver', 'open 1 2'));
    expect(moves[1].bySolver).toBe(true);
    expect(overview).toMatchObject({ provenShare: null, guesses: 1, survivalChance: 7 / 8, hesitations: [] });
  });
});

test('the chance of surviving multiplies the guesses', () => {
  const { moves, overview } = reviewGame(replayOf('*... .... *..*', 'open 2 2', 'open 1 2', 'open 3 3'));
  const guesses = moves.filter(({ verdict }) => isGuess(verdict));
  expect(guesses).toHaveLength(2);
  expect(overview.survivalChance).toBeCloseTo((1 - guesses[0].risk) * (1 - guesses[1].risk), 12);
});

test.each([
  ['*... ....', ['open 1 1'], 'Bad luck: the first click, at (1, 1), hit a mine (risk 12.5%).'],
  ['*.. ... ...', ['open 2 2', 'open 1 1'], 'Nothing was safe, so (1, 1) was a forced guess (risk 12.5%).'],
  [
    '*. .. ..',
    ['open 3 1', 'open 1 1'],
    'Bad luck: (1, 1) or (1, 2) was a forced guess, a 50/50 (risk 50%).',
  ],
  ['*... ....', ['open 2 1', 'open 1 1'], '(1, 1) was a needless guess (risk 33.3%): (1, 3) was safe.'],
  ['.*...', ['open 1 1', 'open 1 2'], '(1, 2) was certainly a mine: the numbers proved it. (1, 3) was safe.'],
  ['*... ....', ['open 2 1', 'flag 1 2', 'chord 2 1'], 'The chord at (2, 1) trusted a wrong flag at (1, 2).'],
])('the loss of %s by %j is told in a line, as the review tells it', (rows, moves, line) => {
  const replay = replayOf(rows, ...moves);
  const [[, position]] = positionsBefore(replay, [{ eventIndex: moves.length - 1 }]);
  const loss = explainLoss(position, replay.events.at(-1), replay.layout);
  expect(describeLoss(loss, position, 'en')).toBe(line);
  expect(reviewGame(replay).overview.loss).toEqual(loss);
});
