import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import {
  button,
  cell,
  centreOf,
  inChromium,
  linkTo,
  openPage,
  PHONE,
  panel,
  rowsOf,
  SMALL,
  soon,
} from './page.ts';

const said = (page) => () => page.locator('.sitting [role=status]').textContent();
const faults = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(
    ({ id, nodes }) => `${id} ${nodes[0].html}`,
  );

/** What comes within a moment of a new board is taken for the second half of a double tap. */
const pause = (page) => page.waitForTimeout(400);

inChromium('Learn in the page', () => {
  test('a newcomer takes the offered lesson on a small phone, by touch', async () => {
    const page = await openPage({ ...PHONE, viewport: { width: 320, height: 568 } });
    await page.getByRole('link', { name: /New to Minesweeper/ }).tap();
    await soon(said(page)).toMatch(/Tap it\. Marked: \(2, 2\)\./);
    await pause(page);
    const [room, last] = [await page.locator('.board').boundingBox(), await cell(page, 6, 6).boundingBox()];
    expect(last.y + last.height).toBeLessThan(room.y + room.height);
    await page.touchscreen.tap(...(await centreOf(page, 2, 2)));
    await soon(said(page)).toMatch(/A number counts .* Highlighted: \(2, 3\)\./);
    await pause(page);
    await page.touchscreen.tap(...(await centreOf(page, 3, 4)));
    await soon(said(page)).toMatch(/Opening one loses the game/);
    expect(await faults(page)).toEqual([]);
    await page.goBack();
    await soon(() => page.locator('main').getAttribute('class')).toBe('play');
  });

  test('a hint leads to its lesson and back, and the keyboard alone finishes that for good', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    const board = await rowsOf(page);
    await page.keyboard.press('i');
    await soon(panel(page)).toContain('There is a safe move');
    await page.keyboard.press('i');
    await page.locator('.panel').getByRole('link', { name: 'Learn' }).waitFor();
    await page.keyboard.press('g');
    await soon(said(page)).toMatch(/^One number can settle/);
    await page.keyboard.press('Escape');
    await soon(() => page.locator('main').getAttribute('class')).toBe('play');
    await page.goBack();
    await soon(said(page)).toMatch(/^One number can settle/);
    for (const step of [2, 3, 4, 5]) {
      await page.keyboard.press('n');
      await page.getByText(`${step} of 5`).waitFor();
      if (step === 3) await page.reload();
      await button(page, 'Hint').waitFor();
      await page.keyboard.press('i');
      await page.keyboard.press('i');
      await button(page, 'Skip').waitFor();
    }
    await page.keyboard.press('n');
    await soon(said(page)).toMatch(/^Lesson done\. You solved 0 of 3/);
    expect(await faults(page)).toEqual([]);
    await button(page, 'All lessons').press('Enter');
    await page.getByRole('link', { name: /Up next: 1-1/ }).waitFor();
    await page.reload();
    await page.getByRole('link', { name: /Up next: 1-1/ }).waitFor();
    expect(await faults(page)).toEqual([]);
    await button(page, 'Play').click();
    await soon(() => rowsOf(page)).toEqual(board);
  });
});
