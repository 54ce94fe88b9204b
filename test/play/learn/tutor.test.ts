import { describe, expect, it } from 'vitest';
import { BASICS } from '../../../src/learn/course/exercises.ts';
import { describeCounters, describeSheet } from '../../../src/messages/learn/index.ts';
import { givenGame } from '../../../src/play/new-game.ts';
import { replayOf } from '../../support/replays.ts';
import { aMoment } from '../support.ts';
import { openTutor } from './support.ts';

const DAY = 86_400_000;

describe('the first lesson', () => {
  it('teaches by doing, shows that a mine loses, and is then marked as done', async () => {
    const { tutor, words, keeper } = openTutor();
    await tutor.open({ kind: 'lesson', lesson: 'basics' });
    await tutor.play({ action: 'open', cell: 35 });
    expect(words()).toMatch(/^Not that one\. Mines hide .* Tap it\.$/);
    await tutor.play(BASICS[0].move);
    await tutor.play(BASICS[1].move);
    expect(words()).toMatch(/Opening one loses the game/);
    expect(tutor.sheet.board.faces.filter((face) => face === 'hit' || face === 'mine')).toEqual(['hit']);
    await tutor.act('next');
    await tutor.play(BASICS[1].move);
    expect(words()).toMatch(/^The right cell, but the wrong move/);
    for (const { move } of BASICS.slice(2, -1)) await tutor.play(move);
    await tutor.play({ action: 'open', cell: 29 });
    expect([words(), tutor.sheet.actions]).toEqual([
      'That was a mine, and the game is lost.',
      ['retry', 'show-me'],
    ]);
    await tutor.act('show-me');
    expect(words()).toMatch(/^The highlighted number has all its mines already\. Open the marked cell/);
    while (tutor.sheet.board.takesMoves) await tutor.play(tutor.sheet.saying);
    expect(words()).toMatch(/you won/);
    await tutor.act('next');
    await tutor.act('course');
    expect(tutor.syllabus).toMatchObject({ upNext: 'one-number', chapters: { 0: { isDone: true } } });
    expect(await keeper.history()).toEqual([]);
  });

  it('holds a race to its number of clicks', async () => {
    const { tutor, words } = openTutor();
    await tutor.open({ kind: 'lesson', lesson: 'clicks' });
    for (const cell of [15, 21, 22]) await tutor.play({ action: 'open', cell });
    expect(words()).toMatch(/clicks are used up/);
    await tutor.act('retry');
    expect(describeCounters(tutor.sitting, tutor.sheet, 'en')).toEqual(['Clicks left: 3', '1 of 3']);
  });
});

describe('a lesson on a skill', () => {
  it('steps both ways through its example, asks four problems and leads to the next', async () => {
    const { tutor, words, solve, moveOn, orders } = openTutor();
    await tutor.open({ kind: 'lesson', lesson: '1-2-1' });
    const opening = words();
    await tutor.act('next');
    expect(tutor.sheet.saying.kind).toBe('frame');
    await tutor.act('back');
    expect(words()).toBe(opening);
    await tutor.act('skip');
    while (!tutor.sitting.isOver) await solve().then(moveOn);
    expect(orders.map(({ disguise }) => disguise)).toEqual(['plain', 'usual', 'usual', 'disguised']);
    expect(words()).toMatch(
      /^Lesson done\. You solved 4 of 4\.\nThe mines are opposite the 1s.*\n1-2-1 is now at level 2\.$/,
    );
    await tutor.act('next-lesson');
    expect(tutor.start).toEqual({ kind: 'lesson', lesson: '1-2-2-1' });
  });

  it('is taken up again at a step, or from the start if it has no such step', async () => {
    const { tutor } = openTutor();
    for (const [step, index] of [
      [2, 2],
      [3, 0],
      [Number.NaN, 0],
    ]) {
      await tutor.open({ kind: 'lesson', lesson: 'clicks', step });
      expect(tutor.sitting.index).toBe(index);
    }
  });
});

describe('a drill', () => {
  it('refutes a lucky guess with a layout, and then proves the answer', async () => {
    const { tutor, host, words, current, entries } = openTutor({ topic: '1-1' });
    await tutor.open({ kind: 'drill', skill: '1-1' });
    const { unsure, safe } = current();
    host.pass(4200);
    await tutor.play({ action: 'open', cell: unsure[0] });
    expect(words()).toMatch(/not certain.*has a mine there/);
    expect(tutor.sheet.board.marks.get(unsure[0])).toMatchObject({ kind: 'mine', isSupposed: true });
    await tutor.play({ action: 'open', cell: safe[0] });
    const kinds = new Set();
    while (tutor.sitting.index === 0) {
      kinds.add(tutor.sheet.saying.kind);
      await tutor.act(tutor.sheet.actions[0]);
    }
    expect([...kinds]).toEqual(['refuted', 'frame', 'answer']);
    expect(await entries()).toMatchObject([{ kind: 'answer', skill: '1-1', right: false, timeMs: 4200 }]);
  });

  it('counts being shown as a miss, and asking why afterwards as nothing', async () => {
    const { tutor, solve, moveOn, entries } = openTutor({ topic: 'reduction' });
    await tutor.open({ kind: 'drill', skill: 'reduction' });
    await tutor.act('hint');
    await tutor.act('show-me').then(moveOn);
    await solve();
    await tutor.act('why');
    expect(tutor.sheet.saying.kind).toBe('frame');
    expect((await entries()).map(({ right }) => right)).toEqual([false, true]);
  });

  it('highlights the numbers for a hint, gives a second try, and counts either as one miss', async () => {
    const { tutor, words, current, solve, moveOn, entries } = openTutor({ topic: 'hole' });
    await tutor.open({ kind: 'drill', skill: 'hole' });
    await tutor.act('hint');
    expect([...tutor.sheet.board.marks.values()].map(({ kind }) => kind)).toEqual(['clue', 'clue']);
    await solve().then(moveOn);
    await tutor.play({ action: 'flag', cell: current().safe[0] });
    await tutor.act('retry').then(solve);
    expect(words()).toBe('Solved: Hole.');
    expect((await entries()).map(({ right }) => right)).toEqual([false, false]);
  });

  it('ends with its summary if a puzzle cannot be found', async () => {
    const { tutor, host, failures, solve } = openTutor({ topic: 'reduction' });
    await tutor.open({ kind: 'drill', skill: 'reduction' });
    await solve();
    host.runner.run = () => Promise.reject(new Error('The worker ended'));
    await tutor.act('next').then(solve);
    await tutor.act('next');
    expect([failures.length, tutor.sitting.isOver]).toEqual([1, true]);
  });

  it('mixes in positions with nothing safe, and asks them in the same words', async () => {
    const { tutor, words, orders, solve, moveOn } = openTutor({ topic: 'reduction' });
    for (let round = 0; round < 3; round++) {
      await tutor.open({ kind: 'drill', skill: '1-2' });
      while (!tutor.sitting.isOver) await solve().then(moveOn);
    }
    expect(new Set(orders.map(({ topic }) => topic))).toEqual(new Set(['1-2', 'guess']));
    await tutor.act('again');
    const guessing = openTutor({ topic: 'guess' });
    await guessing.tutor.open({ kind: 'drill', skill: '1-2' });
    expect([guessing.words(), guessing.tutor.sheet.actions]).toEqual([words(), tutor.sheet.actions]);
    await guessing.tutor.play({ action: 'open', cell: guessing.current().unsure[0] });
    expect(guessing.words()).toMatch(/^Nothing is safe\. That cell's risk is/);
    await guessing.moveOn().then(guessing.solve);
    expect(guessing.tutor.sheet.mood).toBe('right');
  });

  it('goes on by one puzzle for two quick presses, and stays with the later of two starts', async () => {
    const { tutor, solve } = openTutor({ topic: 'reduction' });
    await Promise.all([tutor.open({ kind: 'run' }), tutor.open({ kind: 'drill', skill: 'reduction' })]);
    await solve();
    await Promise.all([tutor.act('next'), tutor.act('next')]);
    expect([tutor.sitting.start.kind, tutor.sitting.index]).toEqual(['drill', 1]);
  });
});

describe('the timed run', () => {
  it('goes on by itself, takes ten seconds for a miss, ends on time and keeps the best score', async () => {
    const { tutor, host, current, solve, words } = openTutor({ topic: 'reduction' });
    await tutor.open({ kind: 'run' });
    const solving = solve();
    await aMoment();
    host.pass(1000);
    await solving;
    await tutor.act('show-me');
    expect(describeCounters(tutor.sitting, tutor.sheet, 'en').slice(-2)).toEqual(['Solved: 1', '2:49']);
    await tutor.act('skip');
    const { safe } = current();
    host.pass(169_000);
    await tutor.play({ action: 'open', cell: safe[0] });
    expect(words()).toBe('Time is up. You solved 1. That is your best yet!');
    await tutor.act('again');
    host.pass(180_000);
    await aMoment();
    expect(words()).toBe('Time is up. You solved 0. Your best is 1.');
  });

  it('speaks of no best score while nothing has been solved', () => {
    const words = (right, bestBefore) =>
      describeSheet({ saying: { kind: 'summary', right, bestBefore, risen: [] } }, 'mouse', 'en');
    expect(words(0, 0)).toEqual(['Time is up. You solved 0.']);
    expect(words(0, 4)).toEqual(['Time is up. You solved 0. Your best is 4.']);
  });

  it('has no score if it is left', async () => {
    const { tutor, host } = openTutor({ topic: 'reduction' });
    await tutor.open({ kind: 'run' });
    await tutor.open();
    host.pass(180_000);
    await aMoment().then(() => tutor.open());
    expect(tutor.syllabus.bestScore).toBeUndefined();
  });
});

describe("the player's own mistakes", () => {
  // The first open leaves a 1-2-2-1 along the wall.
  const WALL = '*..* .**. .... ....';
  const lost = replayOf(WALL, 'open 4 1', 'open 1 1');

  async function keep({ keeper, host }, { layout, events }) {
    const session = givenGame(layout, host);
    keeper.track(session);
    for (const move of events) await session.play(move).then(() => host.pass(2000));
    await keeper.flush();
    return session.setup.id;
  }

  it('include a blunder made after a hint', async () => {
    const { tutor, words } = openTutor();
    const replay = replayOf(WALL, 'open 4 1', 'hint', 'open 1 1');
    await tutor.open({ kind: 'missed', game: 'abcdef', replay });
    expect(words()).toMatch(/^You lost a game here/);
  });

  it('are asked before any answer is shown, and any safe cell will do', async () => {
    const { tutor, words, entries } = openTutor();
    await tutor.open({ kind: 'missed', game: 'abcdef', replay: lost });
    expect(words()).toBe(
      'You lost a game here, and need not have. Find a cell that is certainly safe, and open it.',
    );
    expect([tutor.sheet.board.marks.size, tutor.sheet.board.marked]).toEqual([0, []]);
    await tutor.play({ action: 'open', cell: 7 });
    expect(words()).toBe('Solved: 1-2-2-1.');
    expect((await entries())[0].mistake).toEqual({ game: 'abcdef', eventIndex: 1 });
  });

  it('include a long wait, but nothing from a clean game', async () => {
    const { tutor, words } = openTutor();
    const played = (waitMs) =>
      replayOf(WALL, 'open 4 1', `open 2 1 @${waitMs}`, 'open 2 4', `open 1 2 @${waitMs + 1500}`, 'open 1 3');
    await tutor.open({ kind: 'missed', game: 'abcdef', replay: played(12_000) });
    expect(words()).toMatch(/^You took 12 seconds here\./);
    await tutor.open({ kind: 'missed', game: 'abcdef', replay: played(1000) });
    expect(words()).toMatch(/^There is nothing to find/);
  });

  it('come first in Practise, then rest, and come back when due', async () => {
    const pupil = openTutor({ topic: 'reduction' });
    const { tutor, host, entries, keeper } = pupil;
    const game = await keep(pupil, lost);
    const history = await keeper.history();
    const firstGoal = () => tutor.open({ kind: 'practise' }).then(() => tutor.sheet.saying.goal);
    expect(await firstGoal()).toBe('one-safe');
    await tutor.act('hint');
    expect(await entries()).toMatchObject([{ right: false, mistake: { game, eventIndex: 1 } }]);
    expect([await firstGoal(), tutor.syllabus.due, tutor.sitting.plan.length]).toEqual(['mixed', 0, 10]);
    host.pass(DAY);
    expect([await firstGoal(), tutor.syllabus.due]).toEqual(['one-safe', 1]);
    expect(await keeper.history()).toEqual(history);
  });

  it('of a game that is not there are refused, and the syllabus is shown', async () => {
    const { tutor, failures } = openTutor();
    await tutor.open({ kind: 'missed', game: 'nosuchgame' });
    expect([failures[0].code, tutor.start, tutor.syllabus.upNext]).toEqual([
      'no-such-game',
      undefined,
      'basics',
    ]);
  });
});
