import { expect, test } from 'vitest';
import { generate } from '../../src/generator/generate.ts';
import {
  button,
  cell,
  centreOf,
  clear,
  inChromium,
  linkTo,
  nameOf,
  openPage,
  PHONE,
  panel,
  rowsOf,
  SMALL,
  soon,
} from './page.ts';

/** A phone whose timers run only when told to, so that a busy machine cannot stretch a tap into a long press. */
async function openPhone(layout) {
  const before = () => {
    const { setTimeout: wait } = window;
    window.setTimeout = (work, ms) => {
      if (ms !== 350) return wait(work, ms);
      window.finishLongPress = work;
      return 0;
    };
  };
  const page = await openPage({ ...PHONE, link: linkTo(layout), before });
  const protocol = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    protocol.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const tap = async (row, column) => page.touchscreen.tap(...(await centreOf(page, row, column)));
  const hold = async (row, column) => {
    await touch('touchStart', await centreOf(page, row, column));
    await page.locator('.hold:not([hidden])').waitFor({ state: 'attached' });
    await page.evaluate(() => window.finishLongPress());
    await touch('touchEnd');
  };
  return { page, touch, tap, hold };
}

inChromium('touch', () => {
  test('wins a whole game with taps, long presses and the flag toggle', async () => {
    const { page, tap, hold } = await openPhone(SMALL);
    await hold(3, 3);
    await soon(nameOf(page, 3, 3)).toMatch(/^flag/);
    await hold(3, 3);
    await soon(nameOf(page, 3, 3)).toMatch(/^hidden/);
    await button(page, 'Flag mode').tap();
    await tap(4, 5);
    await tap(3, 5);
    await hold(4, 3);
    await soon(async () => (await rowsOf(page))[3]).toBe('..22F10');
    await button(page, 'Flag mode').tap();
    await clear(page, SMALL, tap);
    await soon(panel(page)).toContain('You win!');
  });

  test('Expert fits a phone whole, and neither a pinch nor a pan makes a move', async () => {
    const { layout } = generate({ width: 30, height: 16, mines: 99, seed: 'phone' });
    const { page, touch, tap } = await openPhone(layout);
    const rows = await rowsOf(page);
    const board = await page.locator('.board').boundingBox();
    const [first, last] = [await cell(page, 1, 1).boundingBox(), await cell(page, 16, 30).boundingBox()];
    expect(first.width).toBeGreaterThanOrEqual(20);
    expect(Math.min(first.x - board.x, first.y - board.y)).toBeGreaterThanOrEqual(0);
    expect(last.x + last.width).toBeLessThanOrEqual(390);
    expect(last.y + last.height).toBeLessThanOrEqual(board.y + board.height);

    await touch('touchStart', [160, 200], [230, 200]);
    await touch('touchMove', [125, 200], [265, 200]);
    await touch('touchEnd');
    await soon(async () => (await cell(page, 1, 1).boundingBox()).width).toBeCloseTo(2 * first.width, -0.5);
    await touch('touchStart', [20, 120]);
    await touch('touchMove', [380, 600]);
    await touch('touchEnd');
    await soon(async () => (await cell(page, 1, 1).boundingBox()).x).toBeGreaterThan(0);
    expect(await rowsOf(page)).toEqual(rows);

    const row = [1, 2, 3, 4, 5].find((at) => !layout.mineAt[(at - 1) * 30]);
    await tap(row, 1);
    await soon(nameOf(page, row, 1)).toMatch(/^\d/);
  });

  test('on a phone on its side, each view has its board, buttons and words in sight at once', async () => {
    const { layout } = generate({ width: 30, height: 16, mines: 99, seed: 'phone' });
    const viewport = { width: 844, height: 350 };
    const page = await openPage({ ...PHONE, viewport, link: linkTo(layout) });
    const outOfSight = (selector) => () =>
      page.locator(selector).evaluateAll((nodes) =>
        nodes.flatMap((node) => {
          const { left, top, right, bottom } = node.getBoundingClientRect();
          const isWithin = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          return isWithin ? [] : [node.outerHTML];
        }),
      );
    const essentials = outOfSight('.board, .top button, .column button, .panel h2, .panel p:first-of-type');
    const mine = layout.mineAt.indexOf(1);
    await page.touchscreen.tap(...(await centreOf(page, Math.floor(mine / 30) + 1, (mine % 30) + 1)));
    await soon(panel(page)).toContain('Game over');
    await soon(outOfSight('[role=gridcell]')).toEqual([]);
    await soon(essentials).toEqual([]);
    for (const [name, words] of [
      ['Review', 'hit a mine'],
      ['Analyse', 'Certain'],
    ]) {
      await button(page, name).tap();
      await soon(panel(page)).toContain(words);
      await soon(essentials).toEqual([]);
      await soon(outOfSight('[role=gridcell]')).toEqual([]);
    }
  });
});
