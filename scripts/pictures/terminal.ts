// Makes the README's picture: plays the real game in a terminal emulator, and has Chromium draw its cells.
// Usage: npx tsx scripts/pictures/terminal.ts
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
// biome-ignore lint/correctness/noUnresolvedImports: the linter does not look inside `declare module`.
import type { IBufferCell } from '@xterm/headless';
import { LEVELS } from '../../src/core/board.ts';
import { centreOf } from '../../src/core/grid.ts';
import { FLAG } from '../../src/core/position.ts';
import { dealtGame } from '../../src/play/new-game.ts';
import type { Session } from '../../src/play/session.ts';
import { Keeper } from '../../src/play/storage/keeper.ts';
import { DEFAULT_SETTINGS } from '../../src/play/storage/settings.ts';
import { findHint } from '../../src/solver/hint.ts';
import { playFullScreen } from '../../src/terminal/screen/full-screen.ts';
import { launchChromium } from '../../test/support/chromium.ts';
import { testHost } from '../../test/support/host.ts';
import { memoryStore } from '../../test/support/memory-store.ts';
import { VirtualTerminal } from '../../test/support/virtual-terminal.ts';

const FOLDER = new URL('../../docs/images/', import.meta.url);
const PICTURES = [
  { language: 'en', file: 'terminal.png' },
  { language: 'zh-Hans', file: 'terminal.zh-Hans.png' },
] as const;
const SEED = 'sweep';
const LEAST_OPEN_CELLS = 170;
const MOVE_MS = 900;

const STYLE = `
  body { margin: 0 }
  main { display: inline-block; font: 16px/21px "DejaVu Sans Mono", "Noto Sans Mono CJK SC", monospace }
  div { display: flex }
  span { flex: none; height: 21px; text-align: center; white-space: pre }`;

/** Plays by logic until the board is well under way and the next step is a 1-2 pattern. */
async function playToAPattern(session: Session, pass: (ms: number) => void): Promise<void> {
  const { game } = session;
  await session.play({ action: 'open', cell: centreOf(game.position) });
  while (game.status === 'playing') {
    const hint = findHint(game.position, { near: session.lastCell });
    if (hint.kind !== 'safe') break;
    const fresh = hint.proof.steps.filter((step) => !step.flagged);
    if (game.opened >= LEAST_OPEN_CELLS && fresh.length === 1 && fresh[0].pattern === '1-2') return;
    const mines = fresh.flatMap((step) => step.mines).filter((cell) => game.position.cells[cell] !== FLAG);
    for (const cell of mines) await session.play({ action: 'flag', cell });
    pass(MOVE_MS);
    await session.play({ action: 'open', cell: hint.cell });
  }
  throw new Error(`The seed "${SEED}" no longer leads to a pattern; pick another.`);
}

async function screenIn(language: (typeof PICTURES)[number]['language']): Promise<IBufferCell[][]> {
  const terminal = new VirtualTerminal({ rows: 27 });
  const host = testHost();
  const request = { board: LEVELS.expert, seed: SEED };
  const store = memoryStore();
  const keeper = new Keeper(store, host, () => undefined);
  const session = dealtGame(request, host);
  keeper.track(session);
  await playToAPattern(session, host.pass);
  await keeper.close();
  const { streams, signals } = terminal;
  const ended = playFullScreen(
    {
      streams,
      language,
      host,
      store,
      settings: DEFAULT_SETTINGS,
      notices: [],
      request,
    },
    signals,
  );
  await terminal.shows('Demine');
  terminal.type('I');
  await terminal.shows('✓');
  const { cells } = terminal;
  signals.emit('SIGTERM');
  await ended;
  return cells;
}

function cellAsHtml(cell: IBufferCell): string {
  const colour = (value: number): string => `#${value.toString(16).padStart(6, '0')}`;
  const style = [
    `width: ${cell.getWidth() * 10}px`,
    `color: ${colour(cell.getFgColor())}`,
    `background: ${colour(cell.getBgColor())}`,
    cell.isBold() && 'font-weight: bold',
    cell.isUnderline() && 'text-decoration: underline',
  ];
  return `<span style="${style.filter(Boolean).join('; ')}">&#${cell.getCode() || 0x20};</span>`;
}

mkdirSync(FOLDER, { recursive: true });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ deviceScaleFactor: 2 });
  for (const { language, file } of PICTURES) {
    const rows = (await screenIn(language)).map((cells) => `<div>${cells.map(cellAsHtml).join('')}</div>`);
    await page.setContent(`<style>${STYLE}</style><main lang="${language}">${rows.join('')}</main>`);
    await page.locator('main').screenshot({ path: fileURLToPath(new URL(file, FOLDER)) });
    console.log(`Wrote docs/images/${file}`);
  }
} finally {
  await browser.close();
}
