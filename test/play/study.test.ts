import { describe, expect, test } from 'vitest';
import { DemineError } from '../../src/core/errors.ts';
import { cellAt } from '../../src/core/grid.ts';
import { surroundedCell } from '../../src/core/partial.ts';
import { FLAG, HIDDEN } from '../../src/core/position.ts';
import { presentAnswer } from '../../src/messages/study/index.ts';
import { textOf } from '../../src/play/study/sheet.ts';
import { Study } from '../../src/play/study/study.ts';
import { inlineRunner } from '../../src/play/tasks.ts';
import { testHost } from '../support/host.ts';
import { aMoment, halfPlay, tableWith } from './support.ts';

const CORNER = '112...\n11..3.\n134...\n2..23.\n.3223.\n1113..\n001..3\n001221';

async function studyOf(text, host = testHost()) {
  const study = new Study({ host, onFailure: (error) => expect.unreachable(String(error)) });
  study.takeText(text);
  study.open();
  const said = async () => {
    await study.jobs.settled();
    const { answer, asked, board } = study;
    const shown = answer && presentAnswer(answer, asked, board, 'en');
    return shown && [shown.heading, ...shown.lines].filter(Boolean).join('\n');
  };
  await said();
  return { study, editor: study.editor, said, field: (name) => textOf(study.editor.sheet, name) };
}

describe('typing in a field', () => {
  test('counts at once, so a brush or Clear that comes next keeps it', async () => {
    const { study, editor, field } = await studyOf('mines: 1\n1..\n...');
    editor.type('mines', '2');
    study.choose(0);
    study.tap(5);
    expect(field('text')).toBe('mines: 2\n1..\n..0\n');
    editor.type('width', '4');
    editor.clear();
    expect(field('text')).toBe('mines: 2\n....\n....\n');
  });

  test('cuts nothing off on the way to a wider board, and is one step of undo', async () => {
    const { editor, field } = await studyOf('mines: 1\n..1');
    for (const value of ['', '1', '10']) editor.type('width', value);
    expect(field('text')).toBe('mines: 1\n..1.......\n');
    editor.undo();
    expect([field('width'), editor.position.cells.length]).toEqual(['3', 3]);
  });

  test('keeps a total that is typed before the size that it needs', async () => {
    const { editor, said } = await studyOf('mines: 1\n1..');
    editor.type('mines', '5');
    expect(await said()).toContain('A total of 5 does not fit this 3×1 grid');
    editor.type('width', '９');
    expect([editor.position.mines, await said()]).toEqual([5, expect.stringContaining('Certain')]);
  });

  test('takes the answer away while the text is wrong, and undo brings back what a brush replaced', async () => {
    const { study, editor, said, field } = await studyOf('mines: 2\n...\n121');
    study.showProof();
    editor.type('text', 'mines: 2\n...\n12');
    expect(study.walkthrough).toBeUndefined();
    expect([await said(), editor.sheet.draft.fault.code]).toEqual([undefined, 'ragged-row']);
    editor.paint(0, FLAG);
    expect(await said()).toBeDefined();
    editor.undo();
    expect(field('text')).toBe('mines: 2\n...\n12');
  });
});

describe('painting', () => {
  test('a fast drag skips no cell, and is one step of undo and redo', async () => {
    const { study, editor, field } = await studyOf('mines: 1\n.....\n.....');
    study.choose(0);
    study.press(0);
    for (const cell of [4, undefined, 7]) study.dragTo(cell);
    editor.endStroke();
    study.dragTo(9);
    const drawn = 'mines: 1\n00000\n..0..\n';
    expect(field('text')).toBe(drawn);
    editor.undo();
    expect(editor.position.cells.every((state) => state === HIDDEN)).toBe(true);
    editor.redo();
    expect(field('text')).toBe(drawn);
  });

  test('typed cells move on in reading order, past the strips beyond the edge', async () => {
    const { study, field } = await studyOf('continues: all\n..\n..');
    let cursor = surroundedCell(study.board, 0);
    for (const state of [1, FLAG, 2]) cursor = study.enter(cursor, state);
    expect(field('text')).toMatch(/\n1F\n2\.\n$/);
    expect(study.eraseBefore(cursor)).toBe(surroundedCell(study.board, 2));
    study.choose(3);
    study.tap(0);
    expect(field('text')).toMatch(/\n1F\n\.\.\n$/);
  });
});

describe('the answer', () => {
  test.each([
    ['mines: 2\n.F.\n121', 'The flag at (1, 2) is wrong: that cell is safe.'],
    ['continues: top\n.F.\n121', 'The flag at (1, 2) is wrong: that cell is safe.'],
    ['mines: 1\nFF\n11', 'A flag is wrong: the 1 at (2, 1) touches 2 of them.'],
    ['mines: 2\nF..\n121', 'Certain: 1 safe cell and 2 mines'],
    ['mines: 1\n.1.', 'Nothing is certain'],
  ])('to %j starts with what matters most', async (text, first) => {
    expect((await (await studyOf(text)).said()).split('\n')[0]).toBe(first);
  });

  test('explains a cell that is asked about, until the position changes', async () => {
    const { study, editor, said } = await studyOf('mines: unknown\n1...');
    study.tap(3);
    expect(await said()).toContain('Nothing proves (1, 4) either way; its chance of a mine is 20%');
    study.tap(1);
    await said();
    expect([study.asked.proof.cell, study.walkthrough.cell]).toEqual([1, 1]);
    editor.type('density', '12.5');
    expect(study.walkthrough).toBeUndefined();
    expect([await said(), study.asked]).toEqual([expect.stringContaining('12.5%'), undefined]);
  });

  test('to a crop is the offer, and taking it gives only what is true', async () => {
    const { study, editor, said } = await studyOf(CORNER);
    expect([await said(), study.offers]).toEqual([
      expect.stringContaining('cannot be a whole board'),
      [{ kind: 'crop' }],
    ]);
    study.accept(study.offers[0]);
    expect(await said()).toContain('Certain');
    editor.setContinues(['left', 'bottom']);
    await said();
    const safe = [
      [1, 5],
      [1, 6],
      [2, 6],
    ].map((at) => surroundedCell(study.board, cellAt(editor.position, ...at)));
    expect(study.answer.solution.safe).toEqual(safe);
  });

  test("to a paste with no total does not use the last board's, and offers the standard one", async () => {
    const { study, editor, said } = await studyOf('mines: 3\n1...');
    study.takeText(`1........\n${'.........\n'.repeat(8)}`);
    await said();
    expect([editor.position.mines, study.offers]).toEqual([null, [{ kind: 'total', mines: 10 }]]);
    study.accept(study.offers[0]);
    editor.setTotal(null);
    editor.setTotal();
    expect(editor.position.mines).toBe(10);
  });

  test('to an earlier position is gone once the next is slow to come, and stays gone if that is cancelled', async () => {
    let isStalled = false;
    const stall = ({ signal }) =>
      new Promise((_, reject) =>
        signal.addEventListener('abort', () => reject(new DemineError('cancelled', {}))),
      );
    const host = testHost({
      run: (name, input, control) => (isStalled ? stall(control) : inlineRunner.run(name, input)),
    });
    const { study, editor, said } = await studyOf('mines: 1\n1..', host);
    isStalled = true;
    editor.paint(2, 1);
    expect(study.answer).toBeDefined();
    host.pass(1000);
    await aMoment();
    expect([study.answer, study.jobs.slow.activity]).toEqual([undefined, 'thinking']);
    study.cancel();
    expect(await said()).toBeUndefined();
    isStalled = false;
    study.ask(1);
    expect(await said()).toContain('Certain: 0 safe cells and 1 mine');
  });
});

test('taking a game in progress makes it assisted', async () => {
  const { table } = await tableWith('.*..\n....\n..*.');
  await halfPlay(table);
  const { study } = await studyOf('mines: 1\n1.');
  study.takeGame(table.session);
  expect([study.editor.position, table.session.assisted]).toEqual([table.session.game.position, true]);
});

test.each(['continues: left\n1..\n', '# 1\n# 1', 'half a thou'])(
  '%j is there again after a reload',
  async (text) => {
    const { study, editor } = await studyOf('mines: 1\n1.');
    editor.type('density', '15');
    editor.type('text', text);
    const { sheet } = new Study({ host: testHost() }, JSON.parse(JSON.stringify(study.memory))).editor;
    expect([textOf(sheet, 'text'), sheet.density]).toEqual([text, 0.15]);
  },
);

test('a reload keeps the last board beside a text that cannot be read, and the notes on a board', async () => {
  const { study, editor } = await studyOf('mines: 1\n1.');
  const reloaded = () =>
    new Study({ host: testHost() }, JSON.parse(JSON.stringify(study.memory))).editor.sheet;
  study.take(editor.position, [{ code: 'unchecked', count: 2 }]);
  expect(reloaded().notes).toEqual([{ code: 'unchecked', count: 2 }]);
  editor.type('text', '1..');
  editor.type('text', '1.\n1');
  expect(reloaded()).toMatchObject({ position: { width: 3, height: 1 }, draft: { value: '1.\n1' } });
  expect(reloaded().draft.fault).toBeDefined();
});
