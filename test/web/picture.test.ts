import AxeBuilder from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { asPng, BEGINNER, screenshot } from '../support/screenshots.ts';
import { button, inChromium, openPage, ownSite, PHONE, panel, soon } from './page.ts';

const png = asPng(await screenshot(BEGINNER));
const spoilt = asPng(await screenshot(BEGINNER.with(0, '003F10000')));

function hand(page, how, bytes) {
  return page.evaluate(
    ([how, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'shot.png', { type: 'image/png' }));
      const init = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.activeElement.dispatchEvent(
        how === 'paste' ? new ClipboardEvent(how, init) : new DragEvent(how, init),
      );
    },
    [how, [...bytes]],
  );
}

const aside = (page) => () => page.locator('aside').innerText();
const rings = (page, kind) => () => page.locator(`.ring.${kind}`).count();

inChromium('pictures in the page', () => {
  test('a pasted screenshot leads to its proof, offline too, and Back returns to it', async () => {
    const site = await ownSite();
    const page = await openPage({ url: site.url, offline: true });
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.reload();
    await page.getByRole('gridcell').first().waitFor();
    site.stop();
    await hand(page, 'paste', png);
    await soon(rings(page, 'safe')).toBeGreaterThan(0);
    await button(page, 'Show the proof').click();
    await soon(panel(page)).toContain('The total of 10 is assumed');
    expect(await page.locator('textarea').inputValue()).toBe(`mines: 10\n${BEGINNER.join('\n')}\n`);
    await page.goBack();
    await soon(aside(page)).toContain('Read a 9×9 board');
  });

  test('a screenshot with nothing certain says so, and leads to the best guess', async () => {
    const page = await openPage();
    const rows = Array(9).fill('.........').with(4, '....1....');
    await hand(page, 'paste', asPng(await screenshot(rows)));
    await soon(aside(page)).toContain('Nothing is certain');
    expect(await aside(page)()).not.toContain('green square');
    await button(page, 'Show the best guess').click();
    await soon(panel(page)).toContain('The best guess is');
  });

  test('on a phone a doubtful cell is ringed and corrected, and a reload keeps that', async () => {
    const page = await openPage(PHONE);
    await hand(page, 'drop', spoilt);
    await soon(rings(page, 'doubtful')).toBe(1);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.getByRole('checkbox').uncheck();
    await button(page, '1').tap();
    await soon(rings(page, 'safe')).toBeGreaterThan(0);
    await page.reload();
    await soon(rings(page, 'safe')).toBeGreaterThan(0);
    expect(await rings(page, 'doubtful')()).toBe(0);
    const scrolled = () => page.locator('main').evaluate((main) => main.scrollTop);
    await button(page, 'Show the proof').tap();
    await button(page, 'From a screenshot').scrollIntoViewIfNeeded();
    await soon(scrolled).toBeGreaterThan(0);
    await button(page, 'From a screenshot').tap();
    await button(page, 'Show the proof').tap();
    await soon(panel(page)).toContain('It is safe');
    await soon(scrolled).toBe(0);
  });

  test('the grid is set by dragging its corners, and a damaged picture leaves it alone', async () => {
    const page = await openPage();
    await hand(page, 'paste', png);
    await soon(aside(page)).toContain('9×9');
    await button(page, 'Set the grid by hand').click();
    const { x, y, width } = await page.locator('.shot').boundingBox();
    const at = (across, down) => [x + (across * width) / 336, y + (down * width) / 336];
    await page.mouse.move(...at(276, 276));
    await page.mouse.down();
    await page.mouse.move(...at(276, 60 + 6 * 24));
    await page.mouse.up();
    await page.locator('input[name=height]').fill('6');
    await hand(page, 'paste', png.subarray(0, 40));
    await soon(() => page.locator('.alert').innerText()).toContain('damaged');
    await button(page, 'Read this grid').click();
    await soon(aside(page)).toContain('9×6');
    expect(await rings(page, 'doubtful')()).toBe(0);
  });
});
