import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { cellAt } from '../../src/core/grid.ts';
import { coveredPosition, FLAG } from '../../src/core/position.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { generate } from '../../src/generator/generate.ts';
import { presentHint } from '../../src/messages/hint/index.ts';
import { describeFrame } from '../../src/messages/proof/index.ts';
import { findHint } from '../../src/solver/hint.ts';
import { framesOf } from '../../src/solver/proof/frames/frames.ts';
import { positionOf } from './brute-force.ts';

const press = (position, number, options) => presentHint(findHint(position, options), number, position, 'en');

const sentences = (position) => framesOf(findHint(position).proof).map((frame) => describeFrame(frame, 'en'));

/** Opens only what hints say, and returns the rules that they used. */
function followHints(layout, { flags }) {
  const game = new Game(layout);
  const rules = new Set();
  let near;
  while (game.status === 'playing') {
    const hint = findHint(game.position, { near, start: layout.start });
    expect(hint.kind).toBe(game.opened === 0 ? 'first' : 'safe');
    for (const step of hint.proof?.steps ?? []) rules.add(step.rule);
    if (flags)
      for (const cell of hint.proof?.steps.flatMap(({ mines }) => mines) ?? [])
        game.play({ action: 'flag', cell });
    expect(game.play({ action: 'open', cell: hint.cell }).refusal).toBeUndefined();
    near = hint.cell;
  }
  expect(game.status).toBe('won');
  return rules;
}

describe.each([true, false])('hints alone, with flags %s,', (flags) => {
  test('finish a no-guess board that needs every rule', () => {
    const { layout } = generate({ ...LEVELS.expert, seed: 'hints', index: 18 });
    expect(followHints(layout, { flags })).toEqual(new Set(['single', 'pair', 'group', 'total']));
  });

  test('finish a board that looks unsolvable', () => {
    const rows = '******..* ****.*... ..*...*.* *.*...*.. *.....*** *.....*.. *.*.**... ..***.... ..****...';
    const layout = parseLayout(`start: 5 5\n${rows.replaceAll(' ', '\n')}`);
    expect(followHints(layout, { flags })).toContain('pair');
  });
});

describe('the three presses', () => {
  const position = positionOf(2, '.....', '11111', '00000');

  test('the first tells only that a safe move exists', () => {
    expect(press(position, 1)).toEqual({
      lines: ['There is a safe move.', 'Ask again to see where to look.'],
      clues: [],
      safe: [],
      mines: [],
    });
  });

  test('the second shows the clues, but not the answer', () => {
    const shown = press(position, 2);
    expect(shown.lines[0]).toBe(
      'Look at the numbers at (2, 1) and (2, 2). 1-1: when all the cells of one 1 touch a second 1, the other cells of the second are safe.',
    );
    expect(shown).toMatchObject({ clues: [5, 6], safe: [], mines: [], focus: 6 });
  });

  test('the third gives the cell, beside the frames', () => {
    const shown = press(position, 3);
    expect(shown.lines).toEqual(['(1, 3) is safe.']);
    expect(shown).toMatchObject({ safe: [2], focus: 2 });
  });
});

describe('flags', () => {
  test('a step that only proves a flagged mine is passed over', () => {
    expect(sentences(positionOf(1, '0000', '0111', '01..', '01..'))).toHaveLength(2);
    expect(sentences(positionOf(1, '0000', '0111', '01F.', '01..'))).toEqual([
      'This 1 already touches its mine, so its other cell is safe.',
    ]);
  });

  test('a flagged mine costs nothing, however hard it was to prove', () => {
    const { proof } = findHint(positionOf(2, '.F.F.', '11211', '00000'));
    expect(proof.steps.map(({ rule, flagged }) => [rule, flagged])).toEqual([
      ['pair', true],
      ['single', false],
    ]);
  });

  test('a flag that cannot be proven is no evidence', () => {
    expect(findHint(positionOf(2, '1F.', '...')).kind).toBe('guess');
  });

  test('a total agrees with the flags on the board, even those that it could do without', () => {
    expect(sentences(positionOf(2, '1F2..', '112..'))[0]).toBe(
      'We have found 1 of the 2 mines, which leaves one for A.',
    );
  });

  test('a wrong flag comes before an easier safe move', () => {
    const position = positionOf(4, '..F......', '11......0');
    expect(findHint(position, { near: 17 })).toMatchObject({ kind: 'wrong-flag', cell: 2 });
    expect(press(position, 1).lines[0]).toBe('One of your flags is on a safe cell.');
    expect(press(position, 3).lines[0]).toBe('The flag at (1, 3) is wrong: that cell is safe.');
  });

  test('so does one that only the total refutes', () => {
    expect(findHint(positionOf(1, '1...F'))).toMatchObject({ kind: 'wrong-flag', cell: 4 });
  });

  test('and one at the far end of a vast board', () => {
    const position = coveredPosition({ width: 200, height: 200, mines: 5000 });
    position.cells.set([1, 1, FLAG]);
    const near = cellAt(position, 200, 200);
    position.cells[near] = 0;
    expect(findHint(position, { near })).toMatchObject({ kind: 'wrong-flag', cell: 2 });
  });
});

test('an untouched board points at its start', () => {
  const position = coveredPosition({ width: 9, height: 9, mines: 10 });
  expect(press(position, 1, { start: 10 })).toMatchObject({
    lines: ['This board starts at (2, 2). Open it.'],
    focus: 10,
  });
  expect(findHint(position)).toEqual({ kind: 'first', cell: 40, isStart: false });
});

test('a forced guess is called that, and comes with its risk', () => {
  const position = positionOf(1, '11', '..');
  expect(press(position, 1).lines[0]).toBe('No cell is certainly safe, so you have to guess.');
  expect(press(position, 2).lines[1]).toMatch(/The best guess is \(2, [12]\).* 50%/);
});

test('many plain steps before a total are one frame, which marks their mines', () => {
  const position = positionOf(7, `${'.101'.repeat(6)}...`);
  expect(sentences(position)).toEqual([
    'Single numbers already show all 7 mines.',
    'No mine is left, so all the other cells are safe.',
  ]);
  expect(framesOf(findHint(position).proof)[0].mines).toHaveLength(7);
});

test('a hint is plain data, fit for a worker to send', () => {
  const hint = findHint(positionOf(5, '.....', '24.3.', '....1'));
  expect(JSON.parse(JSON.stringify(hint))).toEqual(hint);
});
