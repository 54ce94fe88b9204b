import { expect, test } from 'vitest';
import * as demine from '../../src/index.ts';
import { failureOf } from '../support/errors.ts';

const exported = { ...demine };
const size = { width: 3, height: 1 };
const layout = demine.makeLayout(size, [0]);
const withEvent = (event) => ({ layout, events: [{ timeMs: 0, action: 'open', cell: 2, ...event }] });

test.each([
  ['a start on a mine', { layout: { ...layout, start: 0 }, events: [] }, 'start-on-mine'],
  ['a start off the board', { layout: { ...layout, start: 3 }, events: [] }, 'off-board'],
  ['a wrong mine count', { layout: { ...layout, mines: 2 }, events: [] }, 'bad-cells'],
  ['a start that no date can hold', { layout, events: [], startedAt: 1e20 }, 'bad-number'],
  ['an unknown mode', { layout, events: [], mode: 'easy' }, 'bad-choice'],
  ['a move off the board', withEvent({ cell: 3 }), 'off-board'],
  ['a move without a cell', { layout, events: [{ timeMs: 0, action: 'open' }] }, 'bad-choice'],
  ['a move without a time', withEvent({ timeMs: undefined }), 'bad-number'],
])('a replay with %s is neither reviewed nor written', (_, replay, code) => {
  expect(failureOf(() => demine.review(replay))?.code).toBe(code);
  expect(failureOf(() => demine.writeReplay(replay))?.code).toBe(code);
});

test('null in a replay means that the field is absent', () => {
  const sparse = { ...withEvent({}), player: null, program: null, startedAt: null };
  expect(demine.readReplay(demine.writeReplay(sparse))).toEqual(withEvent({}));
});

test('a strategy that returns what JSON cannot hold is still named', () => {
  const cycle = [];
  cycle.push({ cycle });
  const run = (answer) =>
    demine.simulate({ ...demine.LEVELS.expert, seed: 'a', games: 1, strategy: () => answer });
  expect([7n, cycle].map((answer) => failureOf(() => run(answer))?.value)).toEqual(['7n', '[object Array]']);
});

test('a layout that no format could read back is not made', () => {
  expect(failureOf(() => demine.makeLayout(size, [0], 0))?.code).toBe('start-on-mine');
});

test('a wrong option is refused even where it would not have been used', () => {
  const position = demine.parsePosition('1..', 1);
  const error = failureOf(() => demine.solve(position, { effort: 'most' }));
  expect(error?.code).toBe('bad-choice');
  expect(failureOf(() => demine.describeError(error, 'fr'))?.code).toBe('bad-choice');
});

test("a game's replay holds what changed it, and is the caller's to keep", () => {
  const game = new demine.Game(demine.parseLayout('*..*'));
  for (const cell of [1, 1, 0]) game.play({ action: 'open', cell });
  game.undo();
  game.replay.events.pop();
  game.replay.layout.mineAt.fill(0);
  game.play({ action: 'open', cell: 2 });
  expect(game.replay.events.map(({ action, cell }) => cell ?? action)).toEqual([1, 0, 'undo', 2]);
  expect(demine.review(demine.readReplay(demine.writeReplay(game.replay))).moves).toHaveLength(3);
});

test('a program cannot change the levels', () => {
  expect(() => Object.assign(demine.LEVELS.expert, { mines: 1 })).toThrow(TypeError);
});

const position = demine.parsePosition('1..', 1);
const replay = withEvent({});
const generating = { ...size, mines: 1, seed: 'guards', mode: 'raw' };
/** A right call of each export. */
const CALLS = {
  analyse: [{ ...position, continues: ['top'] }, { density: 0.2 }],
  cellAt: [size, 1, 1],
  coordinatesOf: [size, 0],
  describeError: [new demine.DemineError('cancelled', {}), 'en'],
  formatLayout: [{ ...layout, start: 1 }],
  formatPosition: [position],
  formatShareCode: [layout],
  generate: [{ ...generating, start: 0, index: 0, logic: 'any' }, () => undefined],
  hint: [position, { near: 0, effort: 'fast' }],
  prove: [position, 2, { language: 'en' }],
  makeLayout: [size, [0], 1],
  measureLayout: [layout],
  minesAtDensity: [size, '1/3'],
  neighboursOf: [size, 0],
  parseLayout: ['*.'],
  parsePosition: ['1.', 1],
  parsePositions: ['1.', { language: 'en' }],
  parseShareCode: [demine.formatShareCode(layout)],
  readLayout: [Buffer.from('*.')],
  readReplay: [demine.writeReplay(replay)],
  review: [{ ...replay, player: 'Ada', startedAt: 0, mode: 'raw' }, { language: 'en' }],
  simulate: [
    { ...generating, games: 1, start: 0, strategy: ({ cells }) => cells.indexOf(9) },
    () => undefined,
  ],
  simulateEach: [{ ...generating, games: 1, replays: true }],
  compareGames: [[{ game: 1, won: true }], [{ game: 1, won: false }]],
  solve: [position, { effort: 'fast' }],
  toRecord: [layout],
  writeReplay: [{ ...replay, player: 'Ada', startedAt: 0, path: undefined }, 'evf'],
};
const JUNK = [
  undefined,
  null,
  true,
  -1,
  1.5,
  Number.NaN,
  7n,
  '',
  'x',
  {},
  [],
  [null],
  () => undefined,
  new ArrayBuffer(2),
];

/** The value with each part of it, at any depth, replaced by junk in turn. */
function* spoilt(value) {
  if (!Array.isArray(value) && value?.constructor !== Object) return;
  for (const [key, part] of Object.entries(value)) {
    for (const other of [...JUNK, ...spoilt(part)]) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: other });
    }
  }
}

test('every function is among those that are given junk', () => {
  const functions = Object.keys(demine).filter((name) => /^[a-z]/.test(name));
  expect(Object.keys(CALLS).sort()).toEqual(functions.sort());
});

test.each([
  ...Object.entries(CALLS).map(([name, args]) => [name, exported[name], args]),
  ['Game', (given, move) => new demine.Game(given).play(move), [layout, { action: 'open', cell: 2 }]],
])('%s fails only with an error of our own, which can be described', (_, call, args) => {
  call(...args);
  const errors = [...spoilt(args)].flatMap((junk) => {
    try {
      call(...junk);
      return [];
    } catch (error) {
      return error;
    }
  });
  expect(errors.filter((error) => !(error instanceof demine.DemineError)).map(String)).toEqual([]);
  expect(errors.map((error) => demine.describeError(error))).not.toEqual([]);
});

test.each(['formatShareCode', 'formatLayout', 'toRecord', 'measureLayout'])(
  '%s refuses a wrong count',
  (name) => {
    expect(failureOf(() => exported[name]({ ...layout, mines: 2 }))?.code).toBe('bad-cells');
  },
);

test.each(['coordinatesOf', 'neighboursOf'])('%s refuses a cell off the board', (name) => {
  expect([-1, 3, 0.5].map((cell) => failureOf(() => exported[name](size, cell))?.code)).toEqual(
    Array(3).fill('off-board'),
  );
});

test('times that run backwards are refused', () => {
  const events = [500, 400].map((timeMs) => ({ timeMs, action: 'flag', cell: 0 }));
  expect(failureOf(() => demine.writeReplay({ layout, events }))).toMatchObject({ value: '400', least: 500 });
});

test('a game is not changed through what it was given or what it gives', () => {
  const own = demine.makeLayout(size, [0]);
  const game = new demine.Game(own);
  own.mineAt.fill(0);
  game.position.cells[0] = demine.FLAG;
  game.play({ action: 'open', cell: 0 });
  game.hits.pop();
  expect([game.status, game.hits]).toEqual(['lost', [0]]);
});

test("the choices in an error are not the engine's own list", () => {
  failureOf(() => demine.solve(position, { effort: 'most' })).choices.length = 0;
  expect(demine.solve(position, { effort: 'fast' }).safe).toEqual([2]);
});

test('a file may be an ArrayBuffer, and a density a number', () => {
  expect(demine.readReplay(demine.writeReplay(replay).slice().buffer)).toEqual(replay);
  const mines = (side, density) => demine.minesAtDensity({ width: side, height: side }, density);
  expect([mines(10, 0.2), mines(10, 0.29), mines(6, 1 / 6)]).toEqual([20, 29, 6]);
});

test("part of a board is answered in the grid's own cells", () => {
  const crop = { ...demine.parsePosition('0.\n..', 0), continues: ['top', 'left'] };
  const { safe, probabilities, move, steps } = demine.solve(crop);
  expect([safe, [...probabilities], steps[0].clues, steps[0].safe]).toEqual([
    [1, 2, 3],
    [Number.NaN, 0, 0, 0],
    [0],
    [1, 2, 3],
  ]);
  expect(safe).toContain(move.cell);
  expect(demine.analyse(crop)).toEqual({ exact: false, safe, mines: [], probabilities });
});
