// The whole public API. Whatever is exported here is kept for good, and `docs/library.md` documents it.

export type { Strategy } from './analysis/play-out.ts';
export { type SimulateOptions, simulate } from './analysis/simulate.ts';
export type { Verdict } from './analysis/verdict.ts';
export type { WinRate } from './analysis/win-rate.ts';
export { type Board, LEVELS, type Level, type Logic, type Mode, minesAtDensity } from './core/board.ts';
export { DemineError, type ErrorCode } from './core/errors.ts';
export type { Status } from './core/game.ts';
export { type Cell, type Coordinates, cellAt, coordinatesOf, neighboursOf, type Size } from './core/grid.ts';
export { type Layout, makeLayout } from './core/layout.ts';
export { type Metrics, measureLayout } from './core/metrics.ts';
export type { Move, MoveResult, Refusal } from './core/move.ts';
export { FLAG, HIDDEN, type Position, QUESTION } from './core/position.ts';
export type { Replay, ReplayEvent } from './core/replay.ts';
export { formatLayout, formatPosition, parseLayout, parsePosition } from './formats/text/board-text.ts';
export { type BoardRecord, toRecord } from './formats/text/record.ts';
export { formatShareCode, parseShareCode } from './formats/text/share-code.ts';
export { type Generated, type GenerateOptions, generate } from './generator/generate.ts';
export { readLayout, readReplay, writeReplay } from './library/files.ts';
export { Game } from './library/game.ts';
export { type Review, type ReviewedMove, review } from './library/review.ts';
export {
  analyse,
  type NextMove,
  type ProofStep,
  type Solution,
  type SolveOptions,
  solve,
} from './library/solve.ts';
export { describeError } from './messages/errors/index.ts';
export type { Language } from './messages/language.ts';
export type { Analysis } from './solver/analyse.ts';
export type { Effort } from './solver/guess.ts';
