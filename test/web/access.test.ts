import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import {
  announced,
  button,
  clear,
  clicking,
  inChromium,
  linkTo,
  openPage,
  PHONE,
  panel,
  rowsOf,
  SMALL,
  soon,
} from './page.ts';

const cursorName = (page) => () =>
  page.evaluate(
    () => document.getElementById(document.activeElement.getAttribute('aria-activedescendant'))?.ariaLabel,
  );

async function violationsOn(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

inChromium('the keyboard and screen readers', () => {
  test('keys alone win a game, and each move, hint and result is announced', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const goTo = (row, column) =>
      press('PageUp', 'Home', ...Array(row - 1).fill('ArrowDown'), ...Array(column - 1).fill('l'));
    await goTo(4, 5);
    await soon(cursorName(page)).toBe('hidden, row 4, column 5');
    await press('f');
    await soon(announced(page)).toBe('Flagged (4, 5).');
    await press('ArrowUp', 'Enter');
    await soon(announced(page)).toBe('(4, 4) shows 2.');
    await press('i');
    await soon(announced(page)).toContain('safe');
    await press('p');
    await soon(announced(page)).toBe('Paused');
    expect((await rowsOf(page)).join('')).toMatch(/^\.+$/);
    await press('p', 'Tab');
    expect(await page.locator(':focus').textContent()).toBe('Hint');
    await clear(page, SMALL, async (row, column) => {
      await goTo(row, column);
      await press('Space');
    });
    await soon(announced(page)).toMatch(/^You win!.*Time/);
    expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
    await page.locator('.result .primary').press('Enter');
    await soon(cursorName(page)).toMatch(/^hidden/);
  });

  test('a click from assistive technology opens its cell', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await page.getByRole('gridcell', { name: 'hidden, row 4, column 4' }).evaluate((node) => node.click());
    await soon(announced(page)).toBe('(4, 4) shows 2.');
  });

  test('axe finds nothing in any view or dialog', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await clear(page, SMALL, clicking(page));
    await soon(panel(page)).toContain('best time');
    expect(await violationsOn(page)).toEqual([]);
    const places = [
      ['Review', '.moves li'],
      ['Analyse', '.panel h2'],
      ['Stats', '.uplot'],
      ['Play', '.result'],
      ['Custom 7×5/3', '.modes'],
      ['Share this board', '.entry'],
      ['Open a board or replay', '.dropzone'],
      ['Settings', '.settings'],
      ['Help', '.keys'],
    ];
    for (const [name, sign] of places) {
      await button(page, name).click();
      await page.locator(sign).first().waitFor();
      expect(await violationsOn(page), name).toEqual([]);
      if (await page.locator('dialog').count()) await page.keyboard.press('Escape');
    }
  });

  test('the page follows the system’s language and darkness, and every theme passes axe on a phone', async () => {
    const page = await openPage({ ...PHONE, link: linkTo(SMALL), locale: 'zh-TW', colorScheme: 'dark' });
    const root = page.locator('html');
    expect([await root.getAttribute('lang'), await root.getAttribute('data-theme')]).toEqual([
      'zh-Hant',
      'dark',
    ]);
    await clicking(page)(3, 3);
    await soon(panel(page)).toContain('(3, 3)');
    for (const label of ['深色', '經典', '色盲友善']) {
      await page.locator('.icon-more').click();
      await button(page, '設定').waitFor();
      if (label === '深色') expect(await violationsOn(page), 'the menu').toEqual([]);
      await button(page, '設定').click();
      await page.getByLabel('主題').selectOption({ label });
      await page.keyboard.press('Escape');
      expect(await violationsOn(page), label).toEqual([]);
    }
  });
});
