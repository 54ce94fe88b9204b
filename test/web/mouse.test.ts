import { expect, test } from 'vitest';
import { parseShareCode } from '../../src/formats/text/share-code.ts';
import { dailyOptions } from '../../src/generator/daily.ts';
import { generate } from '../../src/generator/generate.ts';
import { demine } from '../support/cli.ts';
import {
  button,
  centreOf,
  clear,
  clicking,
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

const RIGHT = { button: 'right' };

const moveTo = async (page, row, column) => page.mouse.move(...(await centreOf(page, row, column)));

async function pictureOf(page) {
  await rowsOf(page);
  return page.locator('.board canvas').evaluate((canvas) => canvas.toDataURL());
}

async function sharedLayout(page) {
  await button(page, 'Share this board').click();
  const link = await page.getByLabel('Link').inputValue();
  await page.keyboard.press('Escape');
  return { link, layout: parseShareCode(link) };
}

inChromium('the mouse', () => {
  test('wins a whole game from first load, on a board that the command line opens from its link', async () => {
    const page = await openPage();
    expect(await rowsOf(page)).toEqual(Array(9).fill('.........'));
    await clicking(page)(5, 5);
    await soon(nameOf(page, 5, 5)).toBe('0, row 5, column 5');
    const { link, layout } = await sharedLayout(page);
    const opening = (await rowsOf(page)).map((row) => row.replaceAll('F', '*'));
    const printed = demine(['--plain', '--board', link]).stdout.match(/^ \d \|.*/gm);
    expect(
      printed.map((line) =>
        line
          .slice(4)
          .split('|')
          .map((mark) => mark.trim() || '.')
          .join('')
          .padEnd(9, '.'),
      ),
    ).toEqual(opening);
    await clear(page, layout, clicking(page));
    await soon(panel(page)).toMatch(/You win!\s+New best time!/);
    expect((await rowsOf(page)).join('').match(/F/g)).toHaveLength(10);
  });

  test('flags on the press, opens on the release, and cancels off the board', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await moveTo(page, 3, 3);
    await page.mouse.down(RIGHT);
    expect((await rowsOf(page))[2]).toBe('12F2110');
    await page.mouse.up(RIGHT);
    await moveTo(page, 4, 5);
    const unpressed = await pictureOf(page);
    await page.mouse.down();
    expect(await pictureOf(page)).not.toBe(unpressed);
    await page.mouse.move(5, 5);
    await page.mouse.up();
    expect(await pictureOf(page)).toBe(unpressed);
    await moveTo(page, 4, 5);
    await page.mouse.down();
    await moveTo(page, 4, 4);
    expect((await rowsOf(page))[3]).toBe('.....10');
    await page.mouse.up();
    expect((await rowsOf(page))[3]).toBe('...2.10');
    expect(await page.locator('#mines-left b').textContent()).toBe('2');
  });

  test('the pressed cell follows a held button, and comes up off the board', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    const picture = () => pictureOf(page);
    const untouched = await picture();
    await page.mouse.move(...(await centreOf(page, 5, 1)));
    await page.mouse.down();
    await soon(picture).not.toBe(untouched);
    const first = await picture();
    await page.mouse.move(...(await centreOf(page, 5, 2)));
    await soon(async () => [untouched, first].includes(await picture())).toBe(false);
    await page.mouse.move(5, 300);
    await soon(picture).toBe(untouched);
  });

  test('chords by left click, middle click, both buttons in any order, and the 1.5 click', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    const { mouse } = page;
    const ways = [
      'right↑ left↓ left↑',
      'right↑ middle↓ middle↑',
      'right↑ left↓ right↓ left↑ right↑',
      'right↑ right↓ left↓ right↑ left↑',
      'left↓ left↑ right↑',
    ];
    for (const way of ways) {
      await button(page, 'Retry this board').click();
      await soon(() => rowsOf(page)).toEqual(STARTED);
      await moveTo(page, 4, 5);
      await mouse.down(RIGHT);
      await moveTo(page, 3, 5);
      for (const step of way.split(' '))
        await mouse[step.endsWith('↓') ? 'down' : 'up']({ button: step.slice(0, -1) });
      expect((await rowsOf(page))[3], way).toBe('...2F10');
    }
  });

  test('keys act on the cell under the pointer, and on none once it has left the board', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await button(page, 'Flag mode').click();
    await moveTo(page, 3, 3);
    await page.keyboard.press('f');
    await moveTo(page, 4, 4);
    await page.keyboard.press('Space');
    await moveTo(page, 4, 5);
    await page.mouse.move(5, 5);
    await page.keyboard.press('Space');
    expect((await rowsOf(page)).slice(2, 4)).toEqual(['12F2110', '...2.10']);
  });

  test('a loss is explained, and can be undone', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await clicking(page)(3, 3);
    await soon(panel(page)).toMatch(/Game over.*\(3, 3\).*mine/s);
    expect((await rowsOf(page)).slice(2, 4)).toEqual(['12!2110', '.*..*10']);
    await button(page, 'Undo').click();
    expect(await rowsOf(page)).toEqual(STARTED);
    await soon(panel(page)).toContain('assisted');
  });

  test('three hints, the odds and the solver', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    const lit = (light) => () => page.locator(`[aria-label*="${light}"]`).count();
    await button(page, 'Hint').click();
    await soon(panel(page)).toMatch(/safe/);
    expect(await lit('clue')()).toBe(0);
    await button(page, 'Hint').click();
    await soon(lit('clue')).toBeGreaterThan(0);
    expect(await page.locator('.marks').count()).toBe(0);
    await button(page, 'Hint').click();
    await button(page, 'Answer').click();
    await page.locator('.marks .safe.lit').first().waitFor();
    await button(page, 'Done').click();
    await button(page, 'Odds').click();
    await soon(nameOf(page, 4, 1)).toBe('hidden, 50% risk, row 4, column 1');
    await button(page, 'Solver').click();
    await soon(panel(page)).toMatch(/You win!.*assisted/s);
  });

  test('a custom board is checked, and the daily one is the engine’s', async () => {
    const page = await openPage();
    await button(page, 'Custom').click();
    await page.getByLabel('Width').fill('１０');
    await page.getByLabel('Height').fill('19');
    await page.getByLabel('Mines', { exact: true }).fill('846');
    await page.getByText('A 10×19 board takes 0 to 189 mines').waitFor();
    await page.getByLabel('Mines', { exact: true }).fill('20%');
    await page.getByLabel(/^safe/).check();
    await button(page, 'Start').click();
    await page.getByRole('grid', { name: 'Custom 10×19/38, safe' }).waitFor();
    await button(page, 'Intermediate').click();
    await page.getByRole('grid', { name: /^Intermediate/ }).waitFor();
    await button(page, 'Daily').click();
    await soon(panel(page)).toContain('the same for everyone');
    const [day] = /\d{4}-\d\d-\d\d/.exec(await panel(page)());
    expect((await sharedLayout(page)).layout).toEqual(generate(dailyOptions('intermediate', day)).layout);
  });

  test('laying a huge board shows its progress and can be cancelled, and the next game plays', async () => {
    // A worker that is never given a huge job stands in for one that is still at it, on any machine.
    const before = () => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (job) {
        if (job.input.width !== 1000) postMessage.call(this, job);
      };
    };
    const page = await openPage({ before });
    await button(page, 'Custom').click();
    for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('1000');
    await button(page, 'Start').click();
    await clicking(page)(501, 501);
    await soon(panel(page)).toContain('Laying the mines');
    await button(page, 'Cancel').click();
    await soon(panel(page)).toContain('Click to open');
    await button(page, 'Beginner').click();
    await clicking(page)(5, 5);
    await soon(nameOf(page, 5, 5)).toMatch(/^0/);
  });

  test('a large board that was panned looks as it does when drawn afresh', async () => {
    const { layout } = generate({ width: 200, height: 200, mines: 2500, mode: 'opening', seed: 'pan' });
    const page = await openPage({ link: linkTo(layout) });
    const picture = () => pictureOf(page);
    const before = await picture();
    await page.mouse.move(600, 400);
    for (const [right, down] of [
      [95, 40],
      [-400, 310],
      [7, -1500],
      [298, 1150],
    ]) {
      await page.mouse.wheel(right, down);
      if (down !== 1150) await soon(picture).not.toBe(before);
    }
    await soon(picture).toBe(before);
  });
});
