import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cellAt } from '../../src/core/grid.ts';
import { cellUnder } from '../../src/core/path.ts';
import { readContent } from '../../src/formats/content.ts';
import { formatLayout } from '../../src/formats/text/board-text.ts';
import { writeContent } from '../../src/formats/write.ts';
import {
  alerts,
  button,
  centreOf,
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
    await soon(panel(page)).toMatch(/Move 4 of 4\. Open \(3, 3\): blunder.*certainly a mine/s);
    await soon(nameOf(page, 3, 3)).toContain('proven mine');
    expect(await page.locator('.report').innerText()).toContain(MARKUP);
    expect(await page.locator('main img').count()).toBe(0);

    await button(page, 'Previous mistake').click();
    await soon(panel(page)).toContain('Open (4, 1): needless guess, risk 50%');
    await page.getByRole('slider', { name: 'Timeline' }).fill('50');
    await soon(() => rowsOf(page)).toEqual(STARTED);
    await button(page, 'Proof').click();
    await page.locator('.marks .clue').first().waitFor();
    await page.keyboard.press('I');
    await soon(panel(page)).toMatch(/row 4 column 4.* safe/);
    await button(page, 'Done').click();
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

  test('a game keeps its mouse path, and its EVF says what it leaves out', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await clicking(page)(4, 4);
    await button(page, 'Hint').click();
    await page.mouse.move(...(await centreOf(page, 4, 4)));
    await page.mouse.move(...(await centreOf(page, 3, 3)), { steps: 8 });
    await clicking(page)(3, 3);
    await page.getByRole('link', { name: 'Review' }).or(button(page, 'Review')).first().click();
    await page.locator('.trail .pointer').waitFor();
    const { path } = readContent(readFileSync(await downloadBy(page, 'EVF'))).replay;
    expect(path.xs.length).toBeGreaterThan(8);
    expect(cellUnder(SMALL, path.xs.at(-1), path.ys.at(-1))).toBe(cellAt(SMALL, 3, 3));
    await page.getByText('cannot record hints or other help').waitFor();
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
