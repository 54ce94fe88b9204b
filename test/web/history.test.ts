import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { demine, scratchFolder } from '../support/cli.ts';
import { buildAvf } from '../support/foreign-files.ts';
import { mouseGame } from '../support/mouse-game.ts';
import { alerts, button, inChromium, openPage, secondTab, soon, stored } from './page.ts';

const rowCount = (page) => () => page.locator('.history tbody tr').count();

/** Three replays, one of them in a folder within, a file that is none, and a hidden one. */
function replayFolder() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'old'));
  for (const name of ['a.avf', 'b.avf', 'old/c.avf']) {
    writeFileSync(join(folder, name), buildAvf(mouseGame(LEVELS.intermediate, name)));
  }
  for (const name of ['notes.txt', '.DS_Store']) writeFileSync(join(folder, name), 'hello');
  return folder;
}

/** A real drop, as from a file manager: a script's own has no folders. */
async function dropPaths(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items: [], files, dragOperationsMask: 1 };
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
}

inChromium('the history in the page', () => {
  test('a dropped folder is imported, searched, opened from a record and a point, and removed', async () => {
    const page = await openPage();
    await dropPaths(page, [replayFolder()]);
    await soon(alerts(page)).toMatch(/Added 3 games.*Skipped 1 file.*notes\.txt/);
    await page.getByRole('alert').getByRole('button', { name: 'Close' }).click();
    await soon(rowCount(page)).toBe(3);
    await page.getByLabel('Order').selectOption({ label: 'Fastest first' });
    const times = await page.locator('.history tbody td:nth-child(3)').allTextContents();
    await button(page, 'Filter').click();
    await page.getByLabel('Under (s)').fill(times[1]);
    await soon(rowCount(page)).toBe(1);

    await button(page, `${times[0]}: review this game`).click();
    await soon(() => page.url()).toContain('#review/');
    await page.goBack();
    await soon(rowCount(page)).toBe(1);
    const chart = page.locator('.u-over').first();
    await chart.waitFor();
    const { width, height } = await chart.boundingBox();
    for (let y = 0; y < height && !page.url().includes('#review/'); y += 20) {
      await chart.click({ position: { x: width / 2, y: y + 1 } });
    }
    expect(page.url()).toMatch(/#review\/\w{10}$/);

    await page.goBack();
    await button(page, 'Remove 1 imported game').click();
    await button(page, 'Remove').click();
    await soon(() => page.locator('.tiles').innerText()).toContain('2/2');
  });

  test('a pasted history is imported', async () => {
    const home = scratchFolder();
    demine(['history', '--import', replayFolder()], { home });
    const text = demine(['history', '--export', '-'], { home }).stdout;
    const page = await openPage();
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, text);
    await soon(rowCount(page)).toBe(3);
  });

  test('keys rebound in two tabs both survive', async () => {
    const first = await openPage();
    const second = await secondTab(first);
    for (const [page, action, key] of [
      [first, 'Flag', 'x'],
      [second, 'Open', 'y'],
    ]) {
      await page.bringToFront();
      await button(page, 'Settings').click();
      await page.getByRole('dialog').getByLabel(action, { exact: true }).press(key);
    }
    await soon(async () => JSON.parse((await stored(first))['settings.json'] ?? '{}').keys).toEqual({
      flag: ['x'],
      open: ['y'],
    });
  });
});
