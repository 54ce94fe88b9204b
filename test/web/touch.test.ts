import { expect, test } from 'vitest';
import { generate } from '../../src/generator/generate.ts';
import {
  button,
  cell,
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
  let timestamp = Date.now() / 1000;
  const touch = (type, ...points) => {
    // The steps of a gesture are stamped 50 ms apart, however long the machine takes over them.
    timestamp = type === 'touchStart' && points.length === 1 ? Date.now() / 1000 : timestamp + 0.05;
    return protocol.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  };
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

  test('a pinch with one finger off the board makes no move, and overlapping thumbs make two', async () => {
    const { page, touch } = await openPhone(SMALL);
    const [mine, beside] = [await centreOf(page, 3, 3), [200, 600]];
    await touch('touchStart', mine);
    await touch('touchStart', mine, beside);
    await touch('touchMove', mine, [200, 615]);
    await touch('touchEnd');
    expect(await rowsOf(page)).toEqual(STARTED);

    // A board that has just been moved takes no tap.
    await page.waitForTimeout(600);
    const [left, right] = [await centreOf(page, 4, 3), await centreOf(page, 4, 4)];
    await touch('touchStart', left);
    await touch('touchStart', left, right);
    await touch('touchEnd');
    await soon(async () => (await rowsOf(page))[3]).toBe('..22.10');
  });

  test('a double click on Resume opens nothing, and a pen’s side button flags', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    const protocol = await page.context().newCDPSession(page);
    const [x, y] = await centreOf(page, 3, 3);
    const pen = { x, y, pointerType: 'pen', button: 'right', clickCount: 1 };
    await protocol.send('Input.dispatchMouseEvent', { ...pen, type: 'mousePressed', buttons: 2 });
    await protocol.send('Input.dispatchMouseEvent', { ...pen, type: 'mouseReleased', buttons: 0 });
    await soon(nameOf(page, 3, 3)).toMatch(/^flag/);
    await clicking(page)(5, 1);
    const rows = await rowsOf(page);
    await page.keyboard.press('p');
    const resume = await button(page, 'Resume').boundingBox();
    const beneath = await cell(page, 4, 4).boundingBox();
    const point = { x: beneath.x + 10, y: beneath.y + 2 };
    expect(point.y).toBeLessThan(resume.y + resume.height);
    const timestamp = Date.now() / 1000;
    const click = { ...point, button: 'left', timestamp };
    for (const clickCount of [1, 2]) {
      for (const type of ['mousePressed', 'mouseReleased'])
        await protocol.send('Input.dispatchMouseEvent', { ...click, type, clickCount });
      expect(await rowsOf(page)).toEqual(rows);
    }
    await clicking(page)(4, 3);
    await soon(nameOf(page, 4, 3)).toMatch(/^2/);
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
