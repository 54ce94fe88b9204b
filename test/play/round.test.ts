import { describe, expect, test, vi } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { DemineError } from '../../src/core/errors.ts';
import { inlineRunner } from '../../src/play/tasks.ts';
import { testHost } from '../support/host.ts';
import { aMoment, coveredCell, halfPlay, openTable, tableWith } from './support.ts';

const ROW = 'start: 1 1\n..*..*.';
const SQUARE = 'start: 1 1\n...*.\n.....\n.*...\n....*';

/** A host on which one task never ends by itself. */
function stallingOn(task) {
  const run = (name, input, control) =>
    name === task
      ? new Promise((_, reject) => {
          control.onProgress(0.4);
          control.signal.addEventListener('abort', () => reject(new DemineError('cancelled', {})));
        })
      : inlineRunner.run(name, input);
  return testHost({ run });
}

describe('hints and odds', () => {
  test('hints go one press further each time, and start again after a move', async () => {
    const { round } = await tableWith(ROW);
    const press = () => round.askHint().then(() => round.adviser.hint.press);
    const presses = [await press(), await press(), await press(), await press()];
    await round.play({ action: 'flag', cell: 2 });
    expect(round.adviser.hint).toBeUndefined();
    expect([...presses, await press(), round.session.assisted]).toEqual([1, 2, 3, 3, 1, true]);
  });

  test('an impatient second press gives no more away', async () => {
    const { round } = await tableWith(ROW);
    await Promise.all([round.askHint(), round.askHint()]);
    expect(round.adviser.hint.press).toBe(1);
  });

  test('a hint about a position that has changed is dropped, and is no help', async () => {
    const { round } = await tableWith(ROW);
    await Promise.all([round.askHint(), round.play({ action: 'flag', cell: 2 })]);
    expect([round.adviser.hint, round.session.assisted]).toEqual([undefined, false]);
  });

  test('the odds follow each move, and do not end a pause', async () => {
    const { round, table } = await tableWith('start: 1 1\n...\n.*.\n...\n..*');
    round.adviser.wantsOdds = true;
    await table.jobs.settled();
    expect(round.adviser.odds.probabilities[1]).toBeCloseTo(1 / 3);
    void round.play({ action: 'open', cell: 1 });
    round.pause();
    await table.jobs.settled();
    expect([round.session.paused, round.adviser.odds]).toEqual([true, undefined]);
    round.resume();
    await table.jobs.settled();
    expect(round.adviser.odds.probabilities[2]).toBe(0);
  });
});

describe('the solver', () => {
  test('wins a no-guess board, lifting a wrong flag on its way', async () => {
    const { table, failures } = openTable({ request: { board: LEVELS.intermediate, seed: 'auto' } });
    await halfPlay(table);
    await table.round.play({ action: 'flag', cell: coveredCell(table.session, false) });
    await table.round.adviser.runSolver();
    const { game, assisted } = table.session;
    expect([game.status, assisted, table.round.adviser.solverPlays, failures]).toEqual([
      'won',
      true,
      false,
      [],
    ]);
  });

  test("shows its proof, keeps a watcher's pace, and gives way to the player's move", async () => {
    const { round, host } = await tableWith('start: 1 1\n.....\n.....\n..*..\n.....\n*...*', {
      isWatched: true,
    });
    const { adviser, session } = round;
    const start = session.revision;
    const solving = adviser.runSolver();
    await vi.waitFor(() => expect(session.revision).toBe(start + 1));
    await aMoment();
    expect([session.revision, adviser.hint.press, 'proof' in adviser.hint.hint]).toEqual([
      start + 1,
      3,
      true,
    ]);
    host.pass(100);
    await vi.waitFor(() => expect(session.revision).toBe(start + 2));
    await round.play({ action: 'flag', cell: 20 });
    await solving;
    expect([adviser.solverPlays, adviser.hint, session.revision]).toEqual([false, undefined, start + 3]);
  });

  test('stops, with one failure, where its first open cannot meet the mode', async () => {
    const host = testHost({
      run: (name, input) =>
        name === 'generate' ? Promise.reject(new Error('no')) : inlineRunner.run(name, input),
    });
    const { table, failures } = openTable({ host });
    await table.round.adviser.runSolver();
    expect([failures.length, table.round.adviser.solverPlays]).toEqual([1, false]);
  });
});

describe('what is said', () => {
  test("a key's idle move is explained, and a pointer's is not", async () => {
    const { round } = await tableWith(SQUARE);
    await round.play({ action: 'open', cell: 0 }, 'pointer');
    expect(round.remark).toBeUndefined();
    await round.play({ action: 'open', cell: 0 });
    expect(round.remark).toEqual({ kind: 'refused', refusal: 'already-open', cell: 0 });
  });

  test('a mode that fell short is told at the first open', async () => {
    const { table } = openTable({ request: { board: { width: 5, height: 5, mines: 23 } } });
    await table.round.play({ action: 'open', cell: 12 });
    expect(table.round.remark).toEqual({ kind: 'mode-fell-short', mode: 'safe' });
  });

  test('a loss has its score at once and its reason later; an undo takes both away', async () => {
    const { round, table } = await tableWith(SQUARE);
    void round.play({ action: 'open', cell: 11 });
    expect(round.ending).toMatchObject({ score: { outcome: 'lost' }, isExplained: false });
    await table.jobs.settled();
    expect([round.ending.loss.move.cell, round.focus, table.replayToReview().events.length]).toEqual([
      11,
      { cell: 11 },
      2,
    ]);
    round.retrace('undo');
    expect([round.ending, table.replayToReview(), round.remark]).toEqual([
      undefined,
      undefined,
      { kind: 'no-review-yet' },
    ]);
  });

  test('a win tells what it earned', async () => {
    const { round, table } = await tableWith(SQUARE);
    while (!round.ending) await halfPlay(table);
    await table.jobs.settled();
    expect(round.ending.earned.bestTime).toBe(true);
  });
});

test('work shows its progress only once it is slow, and cancelling it leaves the game as it was', async () => {
  const { table, host, failures } = openTable({ host: stallingOn('generate') });
  const opening = halfPlay(table);
  await aMoment();
  expect([table.jobs.slow, table.round.takesMoves]).toEqual([undefined, false]);
  host.pass(250);
  await aMoment();
  expect(table.jobs.slow).toMatchObject({ activity: 'laying', done: 0.4 });
  table.round.cancel();
  await opening;
  expect([table.jobs.slow, table.session.started, table.round.takesMoves, failures]).toEqual([
    undefined,
    false,
    true,
    [],
  ]);
});

test('odds that are cancelled before they come are no longer wanted', async () => {
  const { round, table } = await tableWith(SQUARE, { host: stallingOn('odds') });
  round.adviser.wantsOdds = true;
  round.cancel();
  await table.jobs.settled();
  expect([round.adviser.wantsOdds, round.session.assisted]).toEqual([false, false]);
});
