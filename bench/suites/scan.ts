// A 1920×1080 screenshot of an Expert game, pasted into the built page in headless Chromium.
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { drawScene, inventSkin, STYLES } from '../../scripts/scan/boards.ts';
import { createDice } from '../../scripts/scan/dice.ts';
import { playedRows } from '../../scripts/scan/positions.ts';
import { LEVELS } from '../../src/core/board.ts';
import { serveFolder } from '../../src/node/web-server.ts';
import { findChromium, launchChromium, NO_CHROMIUM } from '../../test/support/chromium.ts';
import { median, report } from '../measure.ts';

const FOLDER = 'dist/web';
const SCENE = { width: 1920, height: 1080, left: 480, top: 300, pitch: 32 };

export async function run(): Promise<void> {
  if (!findChromium()) return console.log(`Skipped. ${NO_CHROMIUM}`);
  const [server, browser] = await Promise.all([serveFolder(FOLDER, 0), launchChromium()]);
  const fetched = new Set<string>();
  server.on('request', ({ url = '' }) => fetched.add(url));
  const times: number[] = [];
  try {
    for (const style of STYLES) {
      const dice = createDice(style);
      const canvas = drawScene(playedRows(LEVELS.expert, style, 0.6), inventSkin(style, dice), SCENE, dice);
      const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#analysis/picture`);
      await page.waitForSelector('.empty');
      fetched.clear();
      times.push(await pasteMs(page, canvas.toBuffer('image/png').toString('base64')));
      if (!(await page.innerText('aside')).includes('30×16'))
        throw new Error(`The ${style} board was not found`);
      await page.close();
    }
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
  report('1920×1080, from the paste to the reading, median of 5 skins', median(times), 'ms', {
    atMost: 1000,
  });
  report('the slowest of them', Math.max(...times), 'ms');
  const scripts = [...fetched].filter((url) => url.endsWith('.js'));
  const bytes = scripts.reduce((sum, url) => sum + gzipSync(readFileSync(FOLDER + url)).length, 0);
  report('all scripts that the paste fetches, gzipped', bytes / 1000, 'KB', { atMost: 150 });
}

/** With the decoding, and the start of a new worker. */
function pasteMs(page: Page, png: string): Promise<number> {
  return page.evaluate(async (png) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    clipboardData.items.add(new File([bytes], 'shot.png', { type: 'image/png' }));
    const before = performance.now();
    document.body.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
    while (!document.querySelector('.outline, .fault')) await new Promise(requestAnimationFrame);
    return performance.now() - before;
  }, png);
}
