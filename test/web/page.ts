// Drives the built page in Chromium, and reads it as a screen reader would.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, onTestFinished } from 'vitest';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { formatShareCode } from '../../src/formats/text/share-code.ts';
import { serveFolder } from '../../src/node/web-server.ts';
import { findQuickChromium, launchChromium, NO_CHROMIUM } from '../support/chromium.ts';
import { scratchFolder } from '../support/cli.ts';

export const BUILT = fileURLToPath(new URL('../../dist/web', import.meta.url));

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** It starts as `STARTED`, where (3, 3) and (4, 5) are certain mines. */
export const SMALL = parseLayout(`start: 1 1
.......
.......
..*....
.*..*..
.......`);

export const STARTED = ['0000000', '0111000', '12.2110', '.....10', '.....10'];

export const linkTo = (layout) => `#${formatShareCode(layout)}`;

let browser;
let shared;

/** A group of tests that need Chromium. Without it they are skipped with a notice, except in CI. */
export function inChromium(name, tests) {
  const isSkipped = !findQuickChromium() && !process.env.CI;
  if (isSkipped) console.warn(`Skipping "${name}". ${NO_CHROMIUM}`);
  describe.skipIf(isSkipped)(name, () => {
    beforeAll(async () => {
      [browser, shared] = await Promise.all([launchChromium(findQuickChromium()), serve(BUILT)]);
      return async () => {
        await browser.close();
        shared.stop();
      };
    });
    tests();
  });
}

export async function serve(folder) {
  const server = await serveFolder(folder, 0);
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}

/** A copy of the build under a sub-path of a server of its own, which the test may change or stop. */
export async function ownSite() {
  const root = scratchFolder();
  const folder = join(root, 'games', '扫 雷');
  cpSync(BUILT, folder, { recursive: true });
  const { url, stop } = await serve(root);
  onTestFinished(stop);
  return { folder, stop, url: `${url}games/${encodeURIComponent('扫 雷')}/` };
}

/** A new browser profile. The test fails on any console error, and on any request to another origin. */
export async function openPage({
  link = '',
  url = shared.url,
  before = undefined,
  offline = false,
  ...options
} = {}) {
  const context = await browser.newContext({ locale: 'en-US', reducedMotion: 'reduce', ...options });
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on(
    'request',
    (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  // Keeping the build for offline use is most of a page's load, and only some tests are about it.
  if (!offline) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  // Chromium seldom agrees to keep a site's storage, and the alert about that has a test of its own.
  await context.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => true;
  });
  if (before) await context.addInitScript(before);
  return load(await context.newPage(), url + link);
}

export async function secondTab(page) {
  return load(await page.context().newPage(), page.url().split('#')[0]);
}

async function load(page, address) {
  await page.goto(address);
  await page.getByRole('gridcell').first().waitFor();
  return page;
}

export const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });

export const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

export const cell = (page, row, column) =>
  page.locator(`[aria-rowindex="${row}"] > [aria-colindex="${column}"]`);

export const nameOf = (page, row, column) => () => cell(page, row, column).getAttribute('aria-label');

export async function centreOf(page, row, column) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return [x + width / 2, y + height / 2];
}

export const panel = (page) => async () =>
  (await page.locator('.panel').innerText()).replaceAll('\u00a0', ' ');

export const announced = (page) => () => page.locator('#announcer').textContent();

export const alerts = (page) => async () => (await page.getByRole('alert').allInnerTexts()).join('\n');

const SYMBOLS = {
  hidden: '.',
  flag: 'F',
  'flagged mine': 'F',
  'question mark': '?',
  mine: '*',
  'wrong flag': 'X',
  'the mine that was hit': '!',
};

/** The board once the next frame is drawn, as rows of symbols. */
export async function rowsOf(page) {
  const names = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return Array.from(document.querySelectorAll('[role=row]'), (row) =>
      Array.from(row.children, (node) => node.ariaLabel.split(',')[0]),
    );
  });
  return names.map((row) => row.map((name) => SYMBOLS[name] ?? name).join(''));
}

/** Opens each safe cell that is still hidden, by whatever means `open` uses. */
export async function clear(page, layout, open) {
  for (;;) {
    const next = [...(await rowsOf(page)).join('')].findIndex(
      (symbol, at) => symbol === '.' && !layout.mineAt[at],
    );
    if (next < 0) return;
    await open(Math.floor(next / layout.width) + 1, (next % layout.width) + 1);
    await soon(async () => (await rowsOf(page)).join('')[next]).not.toBe('.');
  }
}

export const clicking = (page) => async (row, column) =>
  page.mouse.click(...(await centreOf(page, row, column)));

export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** Clicks a button and gives the path of the file that it downloads. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** All that the page has stored, by name. */
export function stored(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('demine'));
    const texts = database.transaction('texts').objectStore('texts');
    const [keys, parts] = await Promise.all([done(texts.getAllKeys()), done(texts.getAll())]);
    database.close();
    const files = {};
    for (const [at, [name]] of keys.entries()) files[name] = (files[name] ?? '') + parts[at];
    return files;
  });
}

export const storedText = (page) => async () => Object.values(await stored(page)).join('');
