// The longest that the page goes without a frame while it imports replays and the coach judges them.
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { serveFolder } from '../../src/node/web-server.ts';
import { findChromium, launchChromium, NO_CHROMIUM } from '../../test/support/chromium.ts';
import { writeExpertReplays } from '../expert-replays.ts';
import { gapsBetweenFrames } from '../frame-gaps.ts';
import { report, scratchFolder } from '../measure.ts';

const GAMES = 400;
/** Up to here, an answer to a click feels immediate. */
const LONGEST_GAP_MS = 100;

export async function run(): Promise<void> {
  if (!findChromium()) return console.log(`Skipped. ${NO_CHROMIUM}`);
  const folder = scratchFolder();
  writeExpertReplays(folder, 0, GAMES);
  const [server, browser] = await Promise.all([serveFolder('dist/web', 0), launchChromium()]);
  try {
    const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#stats`);
    const picking = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Import a folder' }).click();
    const picker = await picking;
    await measure(page, `import and judge ${GAMES} Expert replays`, async () => {
      await picker.setFiles(folder);
      await page.waitForSelector('.coach summary');
    });
    await forgetTimings(page);
    await page.evaluate(() => location.assign('#'));
    await page.reload();
    await page.waitForSelector('[role=gridcell]');
    await measure(page, 'judge them again from the store', async () => {
      await page.evaluate(() => location.assign('#stats'));
      await page.waitForSelector('.coach summary');
    });
    const basis = await page.locator('.coach .tip').first().innerText();
    if (!basis.includes(`${GAMES} games`)) throw new Error(`The coach said: ${basis}`);
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}

function forgetTimings(page: Page): Promise<unknown> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('demine');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('texts', 'readwrite');
    transaction
      .objectStore('texts')
      .delete(IDBKeyRange.bound(['timings.jsonl'], ['timings.jsonl', Infinity]));
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  });
}

async function measure(page: Page, name: string, work: () => Promise<unknown>): Promise<void> {
  const before = performance.now();
  const gaps = await gapsBetweenFrames(page, work);
  report(`the page: ${name}`, performance.now() - before, 'ms');
  report('longest gap between frames meanwhile', Math.max(...gaps), 'ms', { atMost: LONGEST_GAP_MS });
}
