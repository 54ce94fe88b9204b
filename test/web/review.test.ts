import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cellAt } from '../../src/core/grid.ts';
import { readContent } from '../../src/formats/content.ts';
import { formatLayout } from '../../src/formats/text/board-text.ts';
import { writeContent } from '../../src/formats/write.ts';
import {
  alerts,
  button,
  clear,
  clicking,
  downloadBy,
  drop,
  inChromium,
  linkTo,
  nameOf,
  openPage,
  panel,
  rowsOf,
  SMALL,
  STARTED,
  soon,
} from './page.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

/** A proven move, a lucky guess and then a blunder. */
const events = [
  [1, 1],
  [4, 4],
  [4, 1],
  [3, 3],
].map((at, index) => ({ timeMs: index * 100, action: 'open', cell: cellAt(SMALL, ...at) }));
const EVF = writeContent(
  { kind: 'replay', format: 'demine', replay: { layout: SMALL, events, player: MARKUP } },
  'evf',
);

inChromium('the review', () => {
  test('judges a dropped replay, scrubs through it, draws its proofs and plays on', async () => {
    const page = await openPage();
    await drop(page, 'game.evf', EVF);
    await soon(panel(page)).toMatch(/Move 4 of 4 · Open \(3, 3\): blunder.*certainly a mine/s);
    await soon(nameOf(page, 3, 3)).toContain('proven mine');
    expect(await page.locator('.report').innerText()).toContain(MARKUP);
    expect(await page.locator('main img').count()).toBe(0);

    await button(page, 'Next mistake').click();
    await soon(panel(page)).toContain('Open (4, 1): needless guess, risk 50%');
    await page.getByRole('slider', { name: 'Timeline' }).fill('1');
    await soon(() => rowsOf(page)).toEqual(STARTED);
    await button(page, 'Proof').click();
    await soon(nameOf(page, 4, 4)).toContain('proven safe');
    await button(page, 'Odds').click();
    await soon(nameOf(page, 4, 2)).toContain('50% risk');
    await button(page, 'Play or pause').click();
    await soon(nameOf(page, 3, 3)).toContain('the mine that was hit');

    for (const [name, format] of [
      ['EVF', 'evf'],
      ['.demine', 'demine'],
    ]) {
      const { replay, ...content } = readContent(readFileSync(await downloadBy(page, name)));
      expect([content.format, replay.layout.mineAt, replay.events.length]).toEqual([format, SMALL.mineAt, 4]);
    }

    await button(page, 'Play on from here').click();
    await button(page, 'Hint').waitFor();
    await clear(page, SMALL, clicking(page));
    await soon(panel(page)).toMatch(/You win!.*assisted/s);
  });

  test('a bad file is named and leaves the game alone; a board file is played', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await clicking(page)(4, 4);
    const rows = await rowsOf(page);
    await drop(page, `${MARKUP}.evf`, EVF.subarray(0, 30));
    await soon(alerts(page)).toMatch(/<img src=x.*EVF/);
    expect(await rowsOf(page)).toEqual(rows);
    await page.keyboard.press('F2');
    await drop(page, 'board.txt', formatLayout(SMALL));
    await soon(() => rowsOf(page)).toEqual(STARTED);
    expect(await alerts(page)()).toBe('');
  });
});

inChromium('the analysis board', () => {
  test('answers as a position is typed and painted', async () => {
    const page = await openPage();
    await button(page, 'Analyse').click();
    const text = page.getByLabel(/^As text/);
    await text.fill('mines: 2\n...\n121');
    await soon(panel(page)).toMatch(/1 safe cell and 2 mines.*Open \(1, 2\)/s);
    await soon(nameOf(page, 1, 1)).toContain('100% risk');

    await button(page, '3').click();
    await clicking(page)(2, 2);
    await soon(panel(page)).toContain('No layout fits');
    await soon(nameOf(page, 2, 2)).toMatch(/^3, impossible/);
    expect(await text.inputValue()).toBe('mines: 2\n...\n131\n');

    await text.fill('mines: 1\n..\n1z');
    await page.getByText(/^Line 3, column 2/).waitFor();
    await text.fill('mines: 1\n..\n11');
    await soon(panel(page)).toMatch(/The best guess is \(1, [12]\).*50%.*chance of winning is 50%/s);
    await button(page, 'Explain').click();
    await clicking(page)(1, 2);
    await soon(panel(page)).toContain('Nothing proves (1, 2) either way; its chance of a mine is 50%');
  });

  test('takes a pasted position, and taking the live game makes that assisted', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', 'mines: 2\r\n...\r\n121\r\n');
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await soon(() => rowsOf(page)).toEqual(['...', '121']);
    await button(page, 'Take my game').click();
    await soon(() => rowsOf(page)).toEqual(STARTED);
    await page.goBack();
    await button(page, 'Hint').waitFor();
    await clear(page, SMALL, clicking(page));
    await soon(panel(page)).toMatch(/You win!.*assisted/s);
  });
});
