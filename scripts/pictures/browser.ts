// Makes docs/images/browser.png from the built page: a hint on a desktop, and the odds on a phone.
import { mkdirSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { Game } from '../../src/core/game.ts';
import type { Move } from '../../src/core/move.ts';
import { FLAG } from '../../src/core/position.ts';
import { dailyOptions } from '../../src/generator/daily.ts';
import { generate } from '../../src/generator/generate.ts';
import { serveFolder } from '../../src/node/web-server.ts';
import { findHint } from '../../src/solver/hint.ts';
import { launchChromium } from '../../test/support/chromium.ts';

const DAY = '2026-03-01';
const DESKTOP = { width: 1100, height: 790 };
const PHONE = { width: 390, height: 844 };
const LEAST_OPENED = 170;
const SAVING_MS = 5000;

/** The solver's moves on that day's Expert board, up to a position whose hint is a 1-2. */
function movesToPattern(): Move[] {
  const { layout } = generate(dailyOptions('expert', DAY));
  const game = new Game(layout);
  const moves: Move[] = [];
  game.start(layout.start ?? 0);
  while (game.status === 'playing') {
    const hint = findHint(game.position, { near: moves.at(-1)?.cell });
    const steps = 'proof' in hint ? hint.proof.steps : [];
    if (game.opened >= LEAST_OPENED && steps.at(-1)?.pattern === '1-2') return moves;
    const unflagged = steps
      .flatMap((step) => step.mines)
      .filter((cell) => game.position.cells[cell] !== FLAG);
    for (const move of [
      ...unflagged.map((cell): Move => ({ action: 'flag', cell })),
      { action: 'open', cell: hint.cell } as const,
    ]) {
      game.play(move);
      moves.push(move);
    }
  }
  throw new Error(`The board of ${DAY} shows no pattern; choose another day`);
}

const [server, browser] = await Promise.all([serveFolder('dist/web', 0), launchChromium()]);
const moves = movesToPattern();

/** Plays the moves on the real page, on a clock that gives each a player's time. */
async function played(options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ deviceScaleFactor: 2, locale: 'en-US', ...options });
  await page.clock.install({ time: `${DAY}T12:00:00Z` });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await page.waitForSelector('[role=gridcell]');
  await page.keyboard.press('3');
  await page.waitForSelector('[aria-colcount="30"]');
  await page.keyboard.press('5');
  await page.waitForSelector('[aria-label^="0"]');
  const centres = await page.$$eval('[role=gridcell]', (cells) =>
    cells
      .map((cell) => cell.getBoundingClientRect())
      .map(({ x, y, width }) => [x + width / 2, y + width / 2] as const),
  );
  for (const { action, cell } of moves)
    await page.mouse.click(...centres[cell], { button: action === 'flag' ? 'right' : 'left' });
  // A leap of the clock while a save is under way would pass for storage that does not answer.
  await page.waitForTimeout(SAVING_MS);
  await page.clock.fastForward(moves.length * 400);
  await page.mouse.move(0, 0);
  return page;
}

async function imageOf(page: Page): Promise<string> {
  return `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
}

const desktop = await played({ viewport: DESKTOP });
await desktop.keyboard.press('I');
await desktop.waitForSelector('.marks .safe.lit');
await desktop.mouse.move(0, 0);
const phone = await played({ viewport: PHONE, colorScheme: 'dark', isMobile: true, hasTouch: true });
await phone.keyboard.press('o');
await phone.waitForSelector('[aria-label*="risk"]');

const sheet = await browser.newPage({
  viewport: { width: 1500, height: DESKTOP.height + 4 },
  deviceScaleFactor: 1.25,
});
await sheet.setContent(`<body style="display: flex; justify-content: space-between; margin: 0">
  <img src="${await imageOf(desktop)}" height="${DESKTOP.height}" style="border: 2px solid #d8dee9; border-radius: 16px">
  <img src="${await imageOf(phone)}" height="${DESKTOP.height - 8}" style="border: 6px solid #323c4f; border-radius: 26px">`);
mkdirSync('docs/images', { recursive: true });
await sheet.screenshot({ path: 'docs/images/browser.png', omitBackground: true });
await browser.close();
server.close().closeAllConnections();
