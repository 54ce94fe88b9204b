import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatAddress, parseAddress } from '../../src/web/address.ts';
import {
  button,
  clicking,
  downloadBy,
  drop,
  inChromium,
  linkTo,
  openPage,
  panel,
  rowsOf,
  SMALL,
  STARTED,
  soon,
} from './page.ts';

test.each([
  ['', ''],
  ['#', ''],
  ['#play', ''],
  ['#stats', '#stats'],
  ['#stats).', '#stats'],
  ['#review/9vyn0oiqt9/12/', '#review/9vyn0oiqt9/12'],
])('the fragment %j is the address %j', (hash, address) => {
  expect(formatAddress(parseAddress(hash))).toBe(address);
});

test.each([linkTo(SMALL), '#statsx', '#%'])('%s names no view', (hash) => {
  expect(parseAddress(hash)).toBeUndefined();
});

const hashOf = (page) => () => new URL(page.url()).hash;

inChromium('addresses', () => {
  test('reload and Back keep the view, the replay, its move and the place in the list', async () => {
    const page = await openPage({ link: `${linkTo(SMALL)}).`, viewport: { width: 900, height: 500 } });
    expect(await rowsOf(page)).toEqual(STARTED);
    await clicking(page)(4, 4);
    await clicking(page)(3, 3);
    await button(page, 'Review').click();
    await soon(panel(page)).toContain('Move 2 of 2');
    const file = await downloadBy(page, '.demine');

    await button(page, 'Stats').click();
    await page.locator('.history tbody').waitFor();
    await page.getByText('too few to tell').waitFor();
    await page.setViewportSize({ width: 900, height: 250 });
    const scrolled = () => page.locator('main').evaluate((main) => main.scrollTop);
    await page.locator('.history tbody button').scrollIntoViewIfNeeded();
    const place = await scrolled();
    expect(place).toBeGreaterThan(0);
    await page.locator('.history tbody button').click();
    await soon(hashOf(page)).toMatch(/^#review\/\w{10}$/);
    await soon(panel(page)).toContain('Move 2 of 2');
    await page.keyboard.press('ArrowLeft');
    await soon(panel(page)).toContain('Move 1 of 2');
    await page.reload();
    await soon(panel(page)).toContain('Move 1 of 2');
    await page.goBack();
    await soon(() => page.title()).toBe('Stats · Demine');
    await soon(scrolled).toBe(place);

    await button(page, 'Play').click();
    await drop(page, 'game.demine', readFileSync(file, 'utf8').replace('{', '{"player":"Ada",'));
    await page.getByText('Ada').waitFor();
    await page.reload();
    await page.getByText('Ada').waitFor();
    await page.goto(`${page.url()}/aaaaaaaaaa`);
    await page.getByText("not in this browser's history").waitFor();
  });
});
