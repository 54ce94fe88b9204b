// The whole public API. Whatever is exported here is kept for good, and `docs/library.md` documents it.
// Every function comes from `library/`, which checks what it is given.

export type { Strategy } from './analysis/play-out.ts';
export type { EachOptions, SimulatedGame, SimulateOptions } from './analysis/simulate.ts';
export type { Verdict } from './analysis/verdict.ts';
export type { Comparison, WinRate } from './analysis/win-rate.ts';
export { type Board, LEVELS, type Level, type Logic, type Mode } from './core/board.ts';
export type { ErrorCode } from './core/errors.ts';
export type { Status } from './core/game.ts';
export type { Cell, Coordinates, Size } from './core/grid.ts';
export type { Layout } from './core/layout.ts';
export type { Metrics } from './core/metrics.ts';
export type { Move, MoveResult, Refusal } from './core/move.ts';
export type { PartialPosition, Side } from './core/partial.ts';
export { FLAG, HIDDEN, type Position, QUESTION } from './core/position.ts';
export type { Replay, ReplayEvent } from './core/replay.ts';
export type { BoardRecord } from './formats/text/record.ts';
export type { Generated, GenerateOptions } from './generator/generate.ts';
export type { Need } from './generator/need.ts';
export {
  cellAt,
  coordinatesOf,
  makeLayout,
  measureLayout,
  minesAtDensity,
  neighboursOf,
} from './library/boards.ts';
export { DemineError, describeError } from './library/errors.ts';
export type { Frame, ProofStep } from './library/explained.ts';
export { readLayout, readReplay, writeReplay } from './library/files.ts';
export { Game } from './library/game.ts';
export { generate } from './library/generate.ts';
export { type Hint, type HintOptions, hint, type Proof, prove } from './library/hint.ts';
export { type Review, type ReviewedMove, review } from './library/review.ts';
export { compareGames, simulate, simulateEach } from './library/simulate.ts';
export {
  type AnalyseOptions,
  analyse,
  type NextMove,
  type Solution,
  type SolveOptions,
  solve,
} from './library/solve.ts';
export {
  formatLayout,
  formatPosition,
  formatShareCode,
  type ParsedPosition,
  parseLayout,
  parsePosition,
  parsePositions,
  parseShareCode,
  toRecord,
} from './library/text.ts';
export type { Language } from './messages/language.ts';
export type { Analysis } from './solver/analyse.ts';
export type { Effort } from './solver/guess.ts';
export type { Skill } from './solver/proof/skill.ts';
