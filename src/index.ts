// The whole public API. Whatever is exported here is kept for good.
export { type Board, LEVELS, type Level, type Logic, type Mode, minesAtDensity } from './core/board.ts';
export { DemineError, type ErrorCode } from './core/errors.ts';
export { Game, type Status } from './core/game.ts';
export { type Cell, type Coordinates, cellAt, coordinatesOf, neighboursOf, type Size } from './core/grid.ts';
export { type Layout, makeLayout } from './core/layout.ts';
export { type Metrics, measureLayout } from './core/metrics.ts';
export type { Move, MoveResult, Refusal } from './core/move.ts';
export { FLAG, HIDDEN, type Position, QUESTION } from './core/position.ts';
export { formatLayout, formatPosition, parseLayout, parsePosition } from './formats/text/board-text.ts';
export { type BoardRecord, toRecord } from './formats/text/record.ts';
export { formatShareCode, parseShareCode } from './formats/text/share-code.ts';
export { type Generated, type GenerateOptions, generate } from './generator/generate.ts';
export { describeError } from './messages/errors/index.ts';
export type { Language } from './messages/language.ts';
