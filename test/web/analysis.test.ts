import { expect, test } from 'vitest';
import {
  button,
  centreOf,
  clear,
  clicking,
  inChromium,
  linkTo,
  nameOf,
  openPage,
  PHONE,
  panel,
  rowsOf,
  SMALL,
  STARTED,
  soon,
} from './page.ts';

/** A press is ignored for a moment after the board has moved. */
const SETTLING_MS = 400;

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
    await soon(panel(page)).toContain('No layout fits this 3×2 position');
    await soon(nameOf(page, 2, 2)).toMatch(/^3, impossible/);
    expect(await text.inputValue()).toBe('mines: 2\n...\n131\n');

    await text.fill('mines: 1\n..\n1z');
    await soon(panel(page)).toMatch(/^No answer.*Line 3, column 2[^%]*$/s);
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

  test('keeps a typed total past a brush, undoes a stroke with Ctrl+Z, and types along a row', async () => {
    const page = await openPage({ link: '#analysis' });
    const text = page.getByLabel(/^As text/);
    await text.fill('mines: 1\n.....\n.....');
    await page.getByLabel('Mines', { exact: true }).fill('3');
    await button(page, '1').click();
    await soon(() => rowsOf(page)).toEqual(['.....', '.....']);
    await page.waitForTimeout(SETTLING_MS);
    await page.mouse.move(...(await centreOf(page, 2, 1)));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(page, 2, 5)));
    await page.mouse.up();
    await soon(() => text.inputValue()).toBe('mines: 3\n.....\n11111\n');
    await page.keyboard.press('Control+z');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.type('2f1');
    await soon(() => text.inputValue()).toBe('mines: 3\n....2\nF1...\n');
    await page.reload();
    await soon(() => text.inputValue()).toBe('mines: 3\n....2\nF1...\n');
  });

  test('on a phone, shows a wide crop as it is and brings its answer into view', async () => {
    const page = await openPage({ link: '#analysis', ...PHONE });
    await page.getByLabel(/^As text/).evaluate(
      (box, value) => {
        box.scrollIntoView();
        box.value = value;
        box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true }));
      },
      `${'#'.repeat(30)}\n${'1'.repeat(30)}\n${'0'.repeat(29)}1`,
    );
    await button(page, 'It is part of a larger board').tap();
    await soon(panel(page)).toMatch(/^Nothing is certain/);
    await soon(nameOf(page, 3, 2)).toContain('row 2, column 1');
    expect(await page.locator('.cells.upright').count()).toBe(0);
  });
});
