// Hints and reviews, on seeded games.
import { hardMoments } from '../../scripts/soak/hard-moments.ts';
import { reviewGame } from '../../src/analysis/review.ts';
import { type Board, LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { type Cell, centreOf } from '../../src/core/grid.ts';
import { numbersOf } from '../../src/core/layout.ts';
import { copyPosition, FLAG, HIDDEN, isOpen, type Position } from '../../src/core/position.ts';
import { createRandom } from '../../src/core/random.ts';
import type { CellEvent, Replay } from '../../src/core/replay.ts';
import { generate } from '../../src/generator/generate.ts';
import { describeFrame } from '../../src/messages/proof/index.ts';
import { findHint } from '../../src/solver/hint.ts';
import { framesOf } from '../../src/solver/proof/frames/frames.ts';
import { hardestStep } from '../../src/solver/proof/proof.ts';
import { prove } from '../../src/solver/proof/prove.ts';
import { SKILLS } from '../../src/solver/proof/skill.ts';
import { cpuMs, median, medianMs, report } from '../measure.ts';

const GAMES = 40;
const GAMES_FOR_HARD_HINTS = 400;
const MOST_OF_A_SKILL = 200;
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

/** A hint with the words of all its frames. */
function explainedHint({ position, near }: Turn): void {
  const hint = findHint(position, { near, effort: 'fast' });
  for (const frame of 'proof' in hint ? framesOf(hint.proof) : []) describeFrame(frame, 'en');
}

function hintsOnExpert(turns: readonly Turn[]): void {
  const proven = turns.flatMap((turn) => {
    const proof = prove(turn.position, { near: turn.near });
    return proof ? { ...turn, proof } : [];
  });
  // Most moves take one number, so the harder skills come from many more games.
  const moments = [...proven, ...hardMoments(LEVELS.expert, GAMES_FOR_HARD_HINTS)];
  for (const skill of SKILLS) {
    const sample = moments
      .filter(({ proof }) => hardestStep(proof).skill === skill)
      .slice(0, MOST_OF_A_SKILL);
    if (sample.length === 0) continue;
    const times = sample.map((turn) => median([1, 2, 3].map(() => cpuMs(() => explainedHint(turn)))));
    report(`expert hint, ${skill} (median of ${sample.length})`, median(times), 'ms', { atMost: 10 });
  }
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
