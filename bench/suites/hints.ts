// Hints and reviews, on seeded games.
import { reviewGame } from '../../src/analysis/review.ts';
import { type Board, LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { type Cell, centreOf } from '../../src/core/grid.ts';
import { numbersOf } from '../../src/core/layout.ts';
import { copyPosition, FLAG, HIDDEN, isOpen, type Position } from '../../src/core/position.ts';
import { createRandom } from '../../src/core/random.ts';
import type { CellEvent, Replay } from '../../src/core/replay.ts';
import { generate } from '../../src/generator/generate.ts';
import { presentHint } from '../../src/messages/hint/index.ts';
import { findHint } from '../../src/solver/hint.ts';
import { hardestStep, RULES } from '../../src/solver/proof/proof.ts';
import { cpuMs, median, medianMs, report } from '../measure.ts';

const GAMES = 40;
/** One move in this many is a careless one, which the review has to find a proof against. */
const CARELESS = 40;

interface Turn {
  readonly position: Position;
  readonly near: Cell;
}

/** A won game that follows the hints, but is lucky wherever it guesses. */
function play(board: Board, index: number, turns: Turn[]): Replay {
  const { layout } = generate({ ...board, mode: 'opening', seed: 'bench', index });
  const random = createRandom('careless', index);
  const game = new Game(layout);
  const events: CellEvent[] = [];
  for (let cell = centreOf(board), timeMs = 0; ; timeMs += 100 + random.below(900)) {
    events.push({ timeMs, action: 'open', cell });
    game.play({ action: 'open', cell });
    if (game.status !== 'playing') return { layout, events };
    turns.push({ position: copyPosition(game.position), near: cell });
    cell = findHint(game.position, { near: cell, effort: 'fast' }).cell;
    if (layout.mineAt[cell] || random.below(CARELESS) === 0) {
      cell = game.position.cells.findIndex((state, other) => !isOpen(state) && !layout.mineAt[other]);
    }
  }
}

function hintsOnExpert(turns: readonly Turn[]): void {
  const times = new Map<string, number[]>(RULES.map((rule) => [rule, []]));
  let untold = 0;
  for (const { position, near } of turns) {
    const before = performance.now();
    const hint = findHint(position, { near, effort: 'fast' });
    presentHint(hint, 3, position, 'en');
    if (hint.kind !== 'safe') continue;
    times.get(hardestStep(hint.proof).rule)?.push(performance.now() - before);
    if (hint.proof.steps.some(({ argument }) => argument.kind === 'exhaustion')) untold++;
  }
  for (const [rule, each] of times)
    report(`expert hint, ${rule} (median of ${each.length})`, median(each), 'ms');
  report('expert hints with too many cases to list', untold, 'hints');
}

function hintOnVastBoard(): void {
  const { layout } = generate({ width: 1000, height: 1000, mines: 166_666, mode: 'opening', seed: 'bench' });
  const near = centreOf(layout);
  const played = (number: number, cell: Cell): number => (layout.mineAt[cell] ? FLAG : number);
  const cells = numbersOf(layout).map((number, cell) => (cell > near ? HIDDEN : played(number, cell)));
  const position = { width: 1000, height: 1000, mines: layout.mines, cells };
  report(
    'hint on 1000×1000, half played and flagged',
    medianMs(() => findHint(position, { near })),
    'ms',
  );
}

export function run(): void {
  const turns: Turn[] = [];
  const replays = Array.from({ length: GAMES }, (_, index) => play(LEVELS.expert, index, turns));
  for (const replay of replays) reviewGame(replay);
  // The compiler's and the collector's threads add to CPU time, so each game is given three tries.
  const reviews = replays.map((replay) => median([1, 2, 3].map(() => cpuMs(() => reviewGame(replay)))));
  report(`expert review, median of ${GAMES} games`, median(reviews), 'ms', { atMost: 50 });
  report('expert review, the slowest game', Math.max(...reviews), 'ms', { atMost: 50 });
  hintsOnExpert(turns);
  hintOnVastBoard();
}
