import { Game } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { applyEvent, type Replay } from '../core/replay.ts';
import { type Score, scoreReplay } from '../core/score.ts';
import { ziniOf } from '../core/zini.ts';
import { hardestStep, type PatternName, type Rule } from '../solver/proof/proof.ts';
import { analyseOnce, prove } from '../solver/proof/prove.ts';
import type { Loss } from './loss.ts';
import type { ReviewedMove } from './review.ts';
import { isGuess, VERDICTS, type Verdict } from './verdict.ts';

/** A wait before a move, and the easiest way on that the board offered. */
export interface Hesitation {
  /** The event that ended the wait. */
  readonly eventIndex: number;
  /** When the wait began. */
  readonly timeMs: number;
  readonly durationMs: number;
  /** The hardest rule in the easiest proof; `guess` if nothing was safe, and `unknown` if that is not settled. */
  readonly waiting: Rule | 'guess' | 'unknown';
  readonly pattern?: PatternName;
  readonly safeCell?: Cell;
}

export interface Overview extends Score {
  /** How the game was first lost. */
  readonly loss?: Loss;
  /** The player's own opens and chords, by verdict. */
  readonly verdicts: Readonly<Record<Verdict, number>>;
  /** The share of those, after the first click, that were proven; `null` if there were none. */
  readonly provenShare: number | null;
  /** The guesses made, the solver's included, and the chance of surviving them all. */
  readonly guesses: number;
  readonly survivalChance: number;
  /** The longest first. */
  readonly hesitations: readonly Hesitation[];
  readonly zini: number;
}

const HESITATIONS = 3;
/** A shorter wait is only the hand moving. */
const SHORTEST_HESITATION_MS = 200;

export function overviewOf(replay: Replay, moves: readonly ReviewedMove[], loss: Loss | undefined): Overview {
  const verdicts = Object.fromEntries(VERDICTS.map((verdict) => [verdict, 0])) as Record<Verdict, number>;
  let judged = 0;
  for (const { verdict, bySolver } of moves) {
    if (!verdict || bySolver) continue;
    verdicts[verdict]++;
    if (verdict !== 'first') judged++;
  }
  const guesses = moves.filter(({ verdict }) => isGuess(verdict));
  return {
    ...scoreReplay(replay),
    loss,
    verdicts,
    provenShare: judged === 0 ? null : verdicts.proven / judged,
    guesses: guesses.length,
    survivalChance: guesses.reduce((chance, { risk }) => chance * (1 - (risk ?? 0)), 1),
    hesitations: hesitationsIn(replay, moves),
    zini: ziniOf(replay.layout),
  };
}

/** Yields each item with the position just before its event. The items must be in the events' order. */
export function* positionsBefore<Item extends { readonly eventIndex: number }>(
  replay: Replay,
  items: readonly Item[],
): Generator<[Item, Position]> {
  const game = new Game(replay.layout);
  let next = 0;
  for (const item of items) {
    while (next < item.eventIndex) applyEvent(game, replay.events[next++]);
    yield [item, game.position];
  }
}

function hesitationsIn(replay: Replay, moves: readonly ReviewedMove[]): Hesitation[] {
  const waits = moves.flatMap(({ eventIndex, timeMs, verdict, bySolver }, index) => {
    const before = moves[index - 1];
    const durationMs = before && !bySolver && verdict !== 'first' ? timeMs - before.timeMs : 0;
    if (durationMs < SHORTEST_HESITATION_MS) return [];
    return { eventIndex, timeMs: before.timeMs, durationMs, near: before.cell };
  });
  const byLength = (one: { durationMs: number }, other: { durationMs: number }): number =>
    other.durationMs - one.durationMs;
  const longest = waits
    .sort(byLength)
    .slice(0, HESITATIONS)
    .sort((one, other) => one.eventIndex - other.eventIndex);
  const explained = Array.from(positionsBefore(replay, longest), ([{ near, ...wait }, position]) => ({
    ...wait,
    ...waitingIn(position, near),
  }));
  return explained.sort(byLength);
}

function waitingIn(position: Position, near: Cell): Pick<Hesitation, 'waiting' | 'pattern' | 'safeCell'> {
  const analysis = analyseOnce(position);
  const proof = prove(position, { near, analysis });
  if (!proof) return { waiting: analysis().exact ? 'guess' : 'unknown' };
  const { rule, pattern } = hardestStep(proof);
  return { waiting: rule, pattern, safeCell: proof.cell };
}
