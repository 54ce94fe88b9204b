import { onTestFinished, vi } from 'vitest';
import { explainLoss } from '../../src/analysis/loss.ts';
import { reviewGame } from '../../src/analysis/review.ts';
import { LEVELS } from '../../src/core/board.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { generate } from '../../src/generator/generate.ts';
import { nodeHost } from '../../src/node/host.ts';
import { Keeper } from '../../src/play/storage/keeper.ts';
import { loadSettings } from '../../src/play/storage/settings.ts';
import { inlineRunner } from '../../src/play/tasks.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { findHint } from '../../src/solver/hint.ts';
import { prove } from '../../src/solver/proof/prove.ts';
import { playFullScreen, watchFullScreen } from '../../src/terminal/screen/full-screen.ts';
import { testHost } from './host.ts';
import { memoryStore } from './memory-store.ts';
import { VirtualTerminal } from './virtual-terminal.ts';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
};

const TASKS = {
  generate,
  odds: analyse,
  review: reviewGame,
  hint: ({ position, options }) => findHint(position, options),
  proof: ({ position, target }) => prove(position, { target }),
  loss: ({ position, move, layout }) => explainLoss(position, move, layout),
};

/** A game's tasks load no code on the way, so each answer is on the screen once the terminal has settled. */
const promptRunner = { run: async (name, input) => TASKS[name]?.(input) ?? inlineRunner.run(name, input) };

/** Mines at (1, 4), (3, 2) and (4, 5); the start opens the top left corner. */
export const SMALL = ['start: 1 1', '...*.', '.....', '.*...', '....*'].join('\n');

/**
 * The full screen in a virtual terminal. It plays `layout` (as text), `request` or the `daily` of a level,
 * or watches `replay`; given none, it starts as a bare `demine` does.
 */
export async function openScreen({
  layout,
  request,
  daily,
  replay,
  language = 'en',
  settings,
  store = memoryStore(),
  runner = promptRunner,
  ...window
} = {}) {
  const terminal = new VirtualTerminal(window);
  // The game's clock stands still, but its timers run, as the screen's own do.
  const host = { ...testHost(runner), sleep: nodeHost(runner).sleep };
  const tracked = vi.spyOn(Keeper.prototype, 'track');
  const notices = [];
  const stored = await loadSettings(store, (notice) => notices.push(notice));
  const first =
    (layout && { kind: 'given', layout: parseLayout(layout) }) ??
    (request && { kind: 'new' }) ??
    (daily && { kind: 'daily', board: LEVELS[daily] });
  const options = {
    ...{ streams: terminal.streams, language, host, store, notices, first },
    settings: { ...stored, ...settings },
    request: request ?? { board: stored.board, mode: stored.mode },
  };
  const ended = replay
    ? watchFullScreen(replay, options, terminal.signals)
    : playFullScreen(options, terminal.signals);
  const settledEnd = ended.catch(() => undefined);
  onTestFinished(async () => {
    terminal.signals.emit('SIGTERM');
    await settledEnd;
  });
  await terminal.shows(/\S/);
  return Object.assign(
    terminal,
    { host, store, ended, session: tracked.mock.lastCall?.[0] },
    boardReader(terminal),
  );
}

/** Finds the board by its rulers, as a player would. It must be scrolled to the top left. */
function boardReader(terminal) {
  const geometry = () => {
    const { lines } = terminal;
    const ruler = lines.findIndex((line) => /^ +1 +2 +3/.test(line));
    const x = lines[ruler].indexOf('1');
    return { lines, x, y: ruler + 1, step: lines[ruler].indexOf('2') - x };
  };
  return {
    pointOf(row, column) {
      const { x, y, step } = geometry();
      return { x: x + (column - 1) * step, y: y + row - 1 };
    },
    /** A character for each cell: `.` covered, `F` flag, `*` mine, `o` pressed, `S` safe, `0` blank. */
    async board(width = 5, height = 4) {
      await terminal.settled();
      const { lines, x, y, step } = geometry();
      const plain = { '∙': '.', '⚑': 'F', '✱': '*', '◦': 'o', '✓': 'S', ' ': '0' };
      const rowOf = (line) => Array.from({ length: width }, (_, column) => line[x + column * step] ?? ' ');
      return lines.slice(y, y + height).map((line) =>
        rowOf(line)
          .map((glyph) => plain[glyph] ?? glyph)
          .join(''),
      );
    },
    async keys(...texts) {
      for (const text of texts) {
        // A report that the game ignores shows it at once that a last Escape is the key.
        terminal.type(text.endsWith('\x1b') ? `${text}\x1b[I` : text);
        await vi.dynamicImportSettled();
        await terminal.settled();
      }
    },
    /** Where a text that is on the screen starts. */
    find(text) {
      const y = terminal.lines.findIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`"${text}" is not on the screen:\n${terminal.text}`);
      return { x: terminal.lines[y].indexOf(text), y };
    },
    async picture() {
      await terminal.settled();
      return terminal.appearance;
    },
  };
}
