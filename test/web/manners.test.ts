// What the page must not do behind the player's back, and what it must say.
import { expect, test } from 'vitest';
import { generate } from '../../src/generator/generate.ts';
import { readBoardForm } from '../../src/web/dialogs/board-form.ts';
import {
  alerts,
  button,
  cell,
  centreOf,
  clicking,
  drop,
  inChromium,
  linkTo,
  openPage,
  PHONE,
  panel,
  rowsOf,
  SMALL,
  soon,
  storedText,
} from './page.ts';

test.each([
  ['9 9 80', 'opening', 'mines', 'In the mode "opening", a 9×9 board takes at most 77 mines.'],
  ['9 9 81', 'safe', 'mines', 'A 9×9 board takes 0 to 80 mines.'],
  ['9 9 many', 'safe', 'mines', 'Give Mines as a number'],
  ['0 9 10', 'safe', 'width', 'Width must be a whole number from 1 to 1000.'],
  ['9 1001 10', 'safe', 'height', 'Height must be'],
  ['9 2.5 10', 'safe', 'height', 'Height must be'],
])('New game refuses %s, %s', (text, mode, field, words) => {
  const [width, height, mines] = text.split(' ');
  expect(readBoardForm({ width, height, mines }, mode, 'en')).toEqual({
    fault: { field, words: expect.stringContaining(words) },
  });
});

test.each([
  ['77', 'opening'],
  ['80', 'safe'],
  ['80', 'no-guess'],
])('New game takes 9×9 with %s mines, %s', (mines, mode) => {
  expect(readBoardForm({ width: '９', height: 9, mines }, mode, 'en').board.mines).toBe(Number(mines));
});

/** Runs in the page: whether a press on the middle of each would reach it. */
const areInSight = (nodes) =>
  nodes.length > 1 &&
  nodes.every((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

inChromium('the page’s manners', () => {
  test('on a phone no message moves the board, no alert covers it or a button, and a dismissed dialog presses nothing', async () => {
    const { layout } = generate({ width: 30, height: 16, mines: 99, seed: 'phone' });
    const before = () => {
      if (navigator.storage) navigator.storage.persist = async () => false;
    };
    const page = await openPage({
      ...PHONE,
      viewport: { width: 390, height: 664 },
      link: linkTo(layout),
      before,
    });
    const place = async () => {
      await rowsOf(page);
      return [await cell(page, 1, 1).boundingBox(), await page.locator('.board').boundingBox()];
    };
    const start = await place();
    const tapHidden = async (isMine) => {
      const cells = [...(await rowsOf(page)).join('')];
      const at = cells.findIndex(
        (symbol, at) => symbol === '.' && layout.mineAt[at] === isMine && at % 30 > 12 && at % 30 < 18,
      );
      await page.touchscreen.tap(...(await centreOf(page, Math.floor(at / 30) + 1, (at % 30) + 1)));
    };
    await tapHidden(0);
    await soon(panel(page)).toBe('');
    expect(await place()).toEqual(start);

    const rows = await rowsOf(page);
    const face = await page.locator('.face').boundingBox();
    await button(page, 'Menu').tap();
    await page.getByRole('dialog').waitFor();
    await page.touchscreen.tap(face.x + face.width / 2, face.y + 2);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await soon(() => rowsOf(page)).toEqual(rows);

    await tapHidden(1);
    await soon(panel(page)).toContain('Game over');
    await soon(alerts(page)).toContain('may clear your history');
    expect(await page.locator('.result button:visible, .toolbar .flag-mode').evaluateAll(areInSight)).toBe(
      true,
    );
    await drop(page, 'notes.txt', 'not a board');
    await soon(() => page.getByRole('alert').count()).toBe(2);
    await soon(() => page.locator('.alert.fault, .board').evaluateAll(areInSight)).toBe(true);
    expect(await place()).toEqual(start);
    await soon(storedText(page)).toContain('"toldOfClearing":true');
  });

  test('dialogs show errors and displaced keys, stray text is ignored, and keys outlast the review’s controls', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await button(page, 'Settings').click();
    await page.getByLabel('Flag', { exact: true }).press('i');
    await page.getByText('i was the key for "Hint", which now has none.').waitFor();
    await drop(page, 'notes.txt', 'not a board');
    await page.getByRole('dialog').getByRole('alert').getByRole('button').click();
    await page.keyboard.press('Escape');

    await page.keyboard.press('?');
    await page.getByText('or i for a flag').waitFor();
    await page.keyboard.press('End');
    await soon(() => page.locator('.help section').evaluate((text) => text.scrollTop)).toBeGreaterThan(0);
    await page.keyboard.press('Escape');

    await clicking(page)(4, 4);
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', '...');
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    });
    await soon(alerts(page)).toContain('nothing was changed');
    await clicking(page)(3, 3);
    await button(page, 'Review').click();
    await page.getByRole('checkbox').first().check();
    await page.keyboard.press('ArrowLeft');
    await soon(panel(page)).toContain('Move 1 of 2');
    await page.getByLabel('Speed').dispatchEvent('pointerdown');
    await page.getByLabel('Speed').focus();
    await page.getByLabel('Speed').selectOption({ label: '2×' });
    await page.keyboard.press('ArrowRight');
    await soon(panel(page)).toContain('Move 2 of 2');
  });
});
