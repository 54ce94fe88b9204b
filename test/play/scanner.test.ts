import { expect, test } from 'vitest';
import { playedRows } from '../../scripts/scan/positions.ts';
import { scanRows } from '../../src/cli/scan/report.ts';
import { FLAG, HIDDEN } from '../../src/core/position.ts';
import { Scanner } from '../../src/play/scanner/scanner.ts';
import { testHost } from '../support/host.ts';
import { BEGINNER, screenshot } from '../support/screenshots.ts';

const picture = await screenshot(BEGINNER);
/** The 1 at (1, 3) is drawn as a 3, which no layout fits. */
const spoilt = await screenshot(BEGINNER.with(0, '003F10000'));

async function scannerOf(shot) {
  const scanner = new Scanner({ host: testHost(), onFailure: (error) => expect.unreachable(String(error)) });
  scanner.take(shot);
  await scanner.jobs.settled();
  return scanner;
}

const rowsOf = (scanner) => scanRows(scanner.checked.scan);

test('a picture is read and answered, and its total stays marked as assumed', async () => {
  const scanner = await scannerOf(picture);
  expect(rowsOf(scanner)).toEqual(BEGINNER);
  expect(scanner.answer.solution.safe).toContain(2 * 9 + 8);
  expect(scanner.notes).toEqual([{ code: 'assumed-total', mines: 10 }]);
});

test('nothing is answered while a cell is doubtful; correcting it brings the answer, and undo the doubt', async () => {
  const scanner = await scannerOf(spoilt);
  expect([scanner.selected, scanner.answer]).toEqual([2, undefined]);
  expect(scanner.notes).toContainEqual({ code: 'unchecked', count: 1 });
  scanner.setCorrectsLookAlikes(false);
  scanner.correct(1);
  await scanner.jobs.settled();
  expect([rowsOf(scanner), scanner.answer.kind]).toEqual([BEGINNER, 'solved']);
  scanner.undo();
  await scanner.jobs.settled();
  expect([scanner.checked.scan.doubtful, scanner.answer, scanner.canUndo]).toEqual([[2], undefined, false]);
});

test('confirming a reading that fits no layout gives the clash', async () => {
  const scanner = await scannerOf(spoilt);
  scanner.confirmAll();
  await scanner.jobs.settled();
  expect(scanner.answer).toMatchObject({ kind: 'clash', clash: { clues: [[1, 3]] } });
});

test('a correction takes the look-alikes along, and a second tap is no second step', async () => {
  const scanner = await scannerOf(picture);
  scanner.select(3);
  scanner.correct(HIDDEN);
  scanner.correct(HIDDEN);
  expect(rowsOf(scanner)).toEqual(BEGINNER.map((row) => row.replace('F', '.')));
  scanner.undo();
  expect(rowsOf(scanner)).toEqual(BEGINNER);
});

test('a flag put on one covered cell does not go on them all', async () => {
  const scanner = await scannerOf(picture);
  scanner.select(2 * 9 + 7);
  scanner.correct(FLAG);
  expect(rowsOf(scanner)).toEqual(BEGINNER.with(2, '0000001F.'));
});

test.each([
  ['１２ ', 12],
  ['', null],
  ['81', undefined],
  ['ten', undefined],
])('a total typed as "%s" is %s', async (typed, mines) => {
  const scanner = await scannerOf(picture);
  scanner.typeTotal(typed);
  expect([scanner.position?.mines, scanner.notes]).toEqual([mines, []]);
});

test('a grid set roughly by hand snaps to the board, and can be undone', async () => {
  const scanner = await scannerOf(picture);
  scanner.beginPlacing();
  scanner.moveCorner('first', [66, 55]);
  scanner.moveCorner('last', [60 + 9 * 24 + 7, 60 + 6 * 24 - 6]);
  scanner.typeLines('height', '6');
  scanner.readPlaced();
  await scanner.jobs.settled();
  expect([rowsOf(scanner), scanner.placing]).toEqual([BEGINNER.slice(0, 6), undefined]);
  scanner.undo();
  expect(rowsOf(scanner)).toEqual(BEGINNER);
});

test('a picture with no board is refused, and so is a grid too fine for it', async () => {
  const scanner = await scannerOf(await screenshot([]));
  expect(scanner.refusal.code).toBe('no-board-in-picture');
  scanner.beginPlacing();
  scanner.typeLines('width', '150');
  scanner.readPlaced();
  await scanner.jobs.settled();
  expect([scanner.refusal.code, scanner.placing.width]).toEqual(['bad-placement', 150]);
});

test('of two pictures in quick succession, the later is kept', async () => {
  const scanner = await scannerOf(picture);
  scanner.take(spoilt);
  scanner.take(picture);
  await scanner.jobs.settled();
  expect([rowsOf(scanner), scanner.canUndo]).toEqual([BEGINNER, false]);
});

test('a grid with no frame and no standard size is solved with a warning that it may be a crop', async () => {
  const rows = playedRows({ width: 11, height: 9, mines: 10 }, 'total', 0.8);
  expect((await scannerOf(await screenshot(rows))).notes).toEqual([]);
  const scanner = await scannerOf(await screenshot(rows, { margin: 0 }));
  expect(scanner.notes).toEqual([{ code: 'unframed' }]);
  scanner.typeTotal('11');
  expect(scanner.notes).toEqual([]);
});
