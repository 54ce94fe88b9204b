// The built page in headless Chromium, which here draws without a graphics card.
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import type { Layout } from '../../src/core/layout.ts';
import { isOpen } from '../../src/core/position.ts';
import { formatShareCode } from '../../src/formats/text/share-code.ts';
import { generate } from '../../src/generator/generate.ts';
import { serveFolder } from '../../src/node/web-server.ts';
import { findChromium, launchChromium, NO_CHROMIUM } from '../../test/support/chromium.ts';
import { gapsBetweenFrames } from '../frame-gaps.ts';
import { median, report } from '../measure.ts';

const FOLDER = 'dist/web';
const FRAME_MS = 16.67;
const PAN_FRAMES = 180;

type Open = (layout?: Layout) => Promise<Page>;

interface Click {
  readonly workMs: number;
  /** With the wait for the frame to begin, which is up to a whole frame. */
  readonly elapsedMs: number;
  readonly isPainted: boolean;
}

declare const clicks: Click[];

const worst5Percent = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)];

/** Starts counting the CPU time of the page's thread, which other load on the machine disturbs less than the clock. */
async function cpuMeter(page: Page): Promise<() => Promise<number>> {
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await protocol.send('Performance.getMetrics');
    await protocol.detach();
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
}

export async function run(): Promise<void> {
  if (!findChromium()) return console.log(`Skipped. ${NO_CHROMIUM}`);
  const [server, browser] = await Promise.all([serveFolder(FOLDER, 0), launchChromium()]);
  const fetched = new Set<string>();
  server.on('request', ({ url = '' }) => fetched.add(url));
  const open: Open = async (layout) => {
    await browser.contexts()[0]?.close();
    fetched.clear();
    const viewport = { width: 1920, height: 1080 };
    const page = await browser.newPage({ viewport, locale: 'en-US', serviceWorkers: 'block' });
    const { port } = server.address() as AddressInfo;
    await page.goto(`http://127.0.0.1:${port}/${layout ? `#${formatShareCode(layout)}` : ''}`);
    await page.waitForSelector('[role=gridcell]');
    return page;
  };
  try {
    await scriptSize(open, fetched);
    await clickToPaint(open);
    await panning(open);
    await backgroundWork(open);
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}

/** Every script that the page and its worker fetch until the first opening shows. */
async function scriptSize(open: Open, fetched: Set<string>): Promise<void> {
  const kilobytes = async (page: Page): Promise<number> => {
    await page.waitForLoadState('networkidle');
    return [...fetched, '/service-worker.js']
      .filter((path) => path.endsWith('.js'))
      .reduce((sum, path) => sum + gzipSync(readFileSync(FOLDER + path)).length / 1000, 0);
  };
  const page = await open();
  await page.click('#cell-40');
  await page.waitForSelector('#cell-40[aria-label^="0"]');
  report('Gzipped script up to the first move', await kilobytes(page), 'KB', { atMost: 90 });
  const linked = await open(generate({ ...LEVELS.expert, seed: 'size' }).layout);
  report('Gzipped script up to the first move, from a link', await kilobytes(linked), 'KB', { atMost: 90 });
}

/** A whole game. A click's work is its handlers and the next frame's script, layout and paint. */
async function clickToPaint(open: Open): Promise<void> {
  const { layout } = generate({ ...LEVELS.expert, seed: 'clicks' });
  const page = await open(layout);
  await page.evaluate(() => {
    Object.assign(window, { clicks: [] });
    const canvas = document.querySelector('canvas')?.getContext('2d');
    const drawImage = canvas?.drawImage.bind(canvas) as (...args: unknown[]) => void;
    const note = { sent: 0, released: 0, handled: 0, frame: 0, draws: 0 };
    const counting = (...args: unknown[]): void => {
      note.draws++;
      drawImage(...args);
    };
    Object.assign(canvas ?? {}, { drawImage: counting });
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = () =>
      clicks.push({
        workMs: note.handled - note.released + performance.now() - note.frame,
        elapsedMs: performance.now() - note.sent,
        isPainted: note.draws > 0,
      });
    const onRelease = ({ timeStamp }: Event): void => {
      Object.assign(note, { sent: timeStamp, released: performance.now(), draws: 0 });
      requestAnimationFrame(() => {
        note.frame = performance.now();
        afterFrame.port2.postMessage(null);
      });
    };
    window.addEventListener('pointerup', onRelease, { capture: true });
    window.addEventListener('pointerup', () => Object.assign(note, { handled: performance.now() }));
  });
  const game = new Game(layout);
  game.start(layout.start ?? 0);
  const { x = 0, y = 0, width: side = 0 } = (await page.locator('#cell-0').boundingBox()) ?? {};
  const frame = (): Promise<unknown> => page.evaluate(() => new Promise(requestAnimationFrame));
  const cpuMs = await cpuMeter(page);
  for (let cell = 0; game.status === 'playing'; cell++) {
    if (layout.mineAt[cell] || isOpen(game.position.cells[cell])) continue;
    game.play({ action: 'open', cell });
    await page.mouse.move(
      x + ((cell % layout.width) + 0.5) * side,
      y + (Math.floor(cell / layout.width) + 0.5) * side,
    );
    await page.mouse.down();
    await frame();
    await page.mouse.up();
    await frame();
  }
  await page.waitForSelector('.game.won');
  const all = await page.evaluate(() => clicks);
  report('Expert: CPU to point, press, release, save and be driven', (await cpuMs()) / all.length, 'ms');
  const works = all.map(({ workMs }) => workMs);
  report(
    `Expert: clicks, of ${all.length}, not painted in the next frame`,
    all.filter((click) => !click.isPainted).length,
    '',
    { atMost: 0 },
  );
  report('Expert: work from click to paint, median', median(works), 'ms', { atMost: FRAME_MS });
  report('Expert: work from click to paint, 95th percentile', worst5Percent(works), 'ms', {
    atMost: FRAME_MS,
  });
  report('Expert: time from click to paint, median', median(all.map(({ elapsedMs }) => elapsedMs)), 'ms');
}

/**
 * Diagonally, a wheel event a frame, over a board that is nearly all open. A frame's work is the wheel's
 * handler and the page's script, layout and paint; a slow compositor shows only in the frames missed.
 */
async function panning(open: Open): Promise<void> {
  const { layout } = generate({ width: 1000, height: 1000, mines: 60_000, mode: 'opening', seed: 'pan' });
  const page = await open(layout);
  for (const zoom of ['30-pixel cells', '12-pixel cells']) {
    const cpuMs = await cpuMeter(page);
    const frames = await page.evaluate(async (count) => {
      const timed: { workMs: number; dueAt: number }[] = [];
      const afterFrame = new MessageChannel();
      const board = document.querySelector('.board');
      while (timed.length < count) {
        // Asked for before the wheel turns, so that it runs before the page's own drawing.
        const frame = new Promise<number[]>((resolve) =>
          requestAnimationFrame((dueAt) => resolve([dueAt, performance.now()])),
        );
        const turnedAt = performance.now();
        board?.dispatchEvent(new WheelEvent('wheel', { deltaX: 23, deltaY: 17, clientX: 900, clientY: 500 }));
        const wheelMs = performance.now() - turnedAt;
        const [dueAt, startedAt] = await frame;
        afterFrame.port2.postMessage(null);
        await new Promise((resolve) => Object.assign(afterFrame.port1, { onmessage: resolve }));
        timed.push({ workMs: wheelMs + performance.now() - startedAt, dueAt });
      }
      return timed;
    }, PAN_FRAMES);
    const works = frames.map(({ workMs }) => workMs);
    const due = 1 + Math.round((frames[PAN_FRAMES - 1].dueAt - frames[0].dueAt) / FRAME_MS);
    const name = `Panning 1000×1000, ${zoom}`;
    report(`${name}: CPU a frame`, (await cpuMs()) / PAN_FRAMES, 'ms');
    report(`${name}: work a frame, median`, median(works), 'ms', { atMost: 16 });
    report(`${name}: work, 95th percentile`, worst5Percent(works), 'ms', { atMost: 16 });
    report(`${name}: frames missed at 60 Hz`, (100 * (due - PAN_FRAMES)) / due, '%');
    for (let press = 0; press < 8; press++) await page.keyboard.press('-');
  }
}

/** Frames keep coming while a worker generates and solves. */
async function backgroundWork(open: Open): Promise<void> {
  const page = await open();
  await page.keyboard.press('4');
  for (const [label, value] of [
    ['Width', '300'],
    ['Height', '300'],
    ['Mines', '18000'],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.keyboard.press('Enter');
  await page.waitForSelector('[aria-rowcount="300"]');
  const start = performance.now();
  const gaps = await gapsBetweenFrames(page, async () => {
    await page.keyboard.press('Space');
    await page.waitForSelector('[aria-label^="0"]');
    await page.keyboard.press('o');
    await page.waitForSelector('[aria-label*="risk"]');
  });
  report('300×300/18000: laying no-guess mines, then the odds', performance.now() - start, 'ms');
  report('300×300/18000: time between frames meanwhile, median', median(gaps), 'ms');
  report('300×300/18000: time between frames meanwhile, longest', Math.max(...gaps), 'ms');
}
