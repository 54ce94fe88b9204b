// The public API is permanent. Add to these lists freely; taking anything out breaks someone's program.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as demine from '../../src/index.ts';
import { failureOf } from '../support/errors.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const words = (text) => text.trim().split(/\s+/).sort();
const keysOf = (value) => Object.keys(value).sort();

const VALUES = words(`
  DemineError FLAG Game HIDDEN LEVELS QUESTION analyse cellAt coordinatesOf describeError formatLayout formatPosition
  formatShareCode generate makeLayout measureLayout minesAtDensity neighboursOf parseLayout parsePosition parsePositions
  parseShareCode
  hint prove readLayout readReplay review simulate simulateEach compareGames solve toRecord writeReplay`);
const TYPES = words(`
  Analysis Board BoardRecord Cell Coordinates Effort ErrorCode GenerateOptions Generated Language Layout Level Logic
  Metrics Mode Move MoveResult Need NextMove Position ProofStep Refusal Replay ReplayEvent Review ReviewedMove
  SimulateOptions EachOptions SimulatedGame Comparison Size Solution SolveOptions Status Strategy Verdict WinRate
  Frame Hint HintOptions Proof Skill
  AnalyseOptions ParsedPosition PartialPosition Side`);

test('the exports are exactly these, and each is documented', () => {
  expect(keysOf(demine)).toEqual(VALUES);
  const declared = [...read('dist/types/index.d.ts').matchAll(/\{([^}]*)\}/g)].flatMap(([, names]) =>
    names.match(/\b(?!type\b)\w+/g),
  );
  expect(declared.sort()).toEqual([...VALUES, ...TYPES].sort());
  const reference = read('docs/library.md')
    .split('## Reference')[1]
    .replace(/^(\|[^|]*)\|.*$/gm, '$1');
  expect(declared.filter((name) => !new RegExp(`\`${name}[\`(]`).test(reference))).toEqual([]);
});

test('results have exactly these fields', () => {
  const { layout, ...generated } = demine.generate({ ...demine.LEVELS.beginner, seed: 'shape' });
  const game = new demine.Game(layout);
  const moves = [0, 1].map(() => game.play({ action: 'open', cell: layout.start }));
  const solution = demine.solve(game.position);
  const review = demine.review({ layout, events: [{ timeMs: 0, action: 'open', cell: layout.start }] });
  for (const [value, fields] of [
    [generated, 'mode logic uniform'],
    [layout, 'width height mines mineAt start'],
    [demine.measureLayout(layout), 'bbbv openings islands'],
    [game.position, 'width height mines cells'],
    [moves[1], 'changed refusal'],
    [demine.analyse(game.position), 'exact safe mines probabilities'],
    [solution, 'exact safe mines probabilities move skill steps frames'],
    [solution.frames[0], 'text clues reduced regions safe mines supposing clash'],
    [solution.steps[0], 'rule clues safe mines text'],
    [demine.solve(demine.parsePosition('1.\n..', 1)).move, 'cell risk reason text winChance'],
    [review, 'outcome text timeMs provenShare survivalChance moves'],
    [
      review.moves[0],
      'timeMs action cell verdict risk scatter cause durationMs travelMs skill steps frames bestGuess',
    ],
    [demine.simulate({ ...demine.LEVELS.beginner, seed: 'shape', games: 1 }), 'games wins winRate interval'],
  ])
    expect(keysOf(value)).toEqual(words(fields));
  expect(Object.getOwnPropertyNames(demine.Game.prototype).sort()).toEqual(
    words('constructor position status minesLeft hits replay play undo redo'),
  );
  expect([demine.HIDDEN, demine.FLAG, demine.QUESTION]).toEqual([9, 10, 11]);
});

test('a position whose parts do not fit together is refused', () => {
  const position = demine.parsePosition('1..', 1);
  expect(failureOf(() => demine.analyse({ ...position, width: 4 }))).toMatchObject({ code: 'bad-cells' });
  expect(failureOf(() => demine.analyse({ ...position, mines: undefined }))).toMatchObject({
    code: 'bad-mines',
  });
});

test('input that was put together wrongly is refused by name', () => {
  const board = { width: 2, height: 1, mines: 1 };
  const position = { ...board, cells: Uint8Array.of(1, 9) };
  expect(
    [
      () => new demine.Game(board),
      () => new demine.Game({ ...board, mineAt: Uint8Array.of(1, 1) }),
      () => demine.analyse({ ...board, cells: [1, 9] }),
      () => demine.solve({ ...board, cells: Uint8Array.of(1, 255) }),
      () => demine.solve(position, { language: 'fr' }),
      () => demine.writeReplay({ layout: demine.parseLayout('.*'), events: [] }, 'avf'),
    ].map((call) => failureOf(call)?.code),
  ).toEqual(['bad-cells', 'bad-cells', 'bad-cells', 'bad-cells', 'bad-choice', 'bad-choice']);
});

const examples = ['docs/library.md', 'README.md', 'README.zh-Hans.md'].flatMap((page) =>
  [...read(page).matchAll(/```js\n([\s\S]*?)```/g)].map(([, code], index) => [index + 1, page, code]),
);

test.each(examples)('example %i in %s prints what its last line says', (_, __, code) => {
  // Inside the package, `demine` resolves to the package itself.
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: new URL('../..', import.meta.url),
    encoding: 'utf8',
  });
  expect([stderr, `// ${stdout}`]).toEqual(['', /.*\n$/.exec(code)[0]]);
});
