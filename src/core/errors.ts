import type { Board, Logic, Mode } from './board.ts';
import type { BotErrors } from './bot-errors.ts';
import type { FileErrors } from './file-errors.ts';
import type { Coordinates, Size } from './grid.ts';

export type Expected = 'object' | 'string' | 'number' | 'list' | 'bytes' | 'function' | 'error';

/** Requests and positions that the rules cannot accept. */
export interface RuleErrors {
  'bad-side': { side: 'width' | 'height'; value: number | string; most: number };
  'bad-mines': Size & { value: number | string; most: number };
  'bad-density': { value: string };
  'bad-day': { value: string };
  'bad-choice': { name: string; value: string; choices: readonly string[] };
  /** A layout or position that a program put together wrongly. */
  'bad-cells': Board & { kind: 'layout' | 'position' };
  /** A program passed something of another type. `found` is that type. */
  'bad-argument': { name: string; expected: Expected; found: string };
  'off-board': Size & { cell: Coordinates };
  'start-on-mine': { cell: Coordinates };
  'mode-limit': Board & { mode: Mode; start: Coordinates; most: number };
  'no-board-found': Board & { logic: Logic };
  'no-board-needs': Board & { skill: string };
  'needs-more-logic': { skill: string; logic: Logic };
  'clues-clash': Size & { clues: readonly Coordinates[] };
  /** The clues allow from `least` to `most` mines, but perhaps not every count between. */
  'mine-total': Size & { mines: number; least: number; most: number };
  /** A cell that was called certainly safe held a mine. */
  'false-certainty': { cell: Coordinates; game: number };
  /** A simulated game's strategy returned no covered cell, or something that is no cell. */
  'bad-strategy': { game: number; value: string };
  cancelled: Record<string, never>;
}

/** Where in a text a fault lies, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

/** Faults in Demine's own text forms: grids, JSON records and share codes. */
export interface TextErrors {
  'no-grid': Record<string, never>;
  'bad-character': Place & { character: string; kind: 'layout' | 'position' };
  'empty-cell': Place;
  'ragged-row': Place & { found: number; expected: number };
  'bad-header': Place & { name: 'start' | 'mines' | 'continues'; value: string };
  'count-disagrees': Place & { stated: number; found: number };
  'bad-start': Place & { cell: Coordinates; fault: 'off-board' | 'mine' };
  'no-mine-total': Record<string, never>;
  'partial-grid': Place;
  'long-line': { line: number; most: number };
  /** Either sign could be the covered cells, and the other the zeros. */
  'two-readings': { signs: readonly [string, string] };
  /** A second grid starts on `line`, where only one can be taken. */
  'several-grids': { line: number };
  'bad-json': Place;
  'bad-field': { line: number; field: string };
  'field-disagrees': { line: number; field: string; stated: number; found: number };
  'bad-code': { fault: 'shape' | 'checksum' | 'newer' };
  'too-large': { mostMiB: number };
}

/** What went wrong with a file or a command line, before any content was looked at. */
export interface SystemErrors {
  'cannot-read': { path: string; reason: string };
  'cannot-write': { path: string; reason: string };
  'cannot-listen': { port: number; reason: string };
  'bad-number': { option: string; value: string; least: number; most: number };
  'bad-seconds': { value: string };
  'bad-cell': { option: string; value: string };
  'options-conflict': { first: string; second: string };
  'option-needs': { option: string; needs: string };
  'bad-history': { fault: 'format' | 'newer' };
  'no-last-game': Record<string, never>;
  'no-such-game': { value: string };
  'ambiguous-game': { value: string; ids: readonly string[] };
}

export type ErrorData = RuleErrors & TextErrors & SystemErrors & FileErrors & BotErrors;
export type ErrorCode = keyof ErrorData;

/** Every expected failure. `code` is stable, and `describeError` turns the error into a sentence. */
export class DemineError<Code extends ErrorCode = ErrorCode> extends Error {
  override readonly name = 'DemineError';
  readonly code: Code;
  readonly data: ErrorData[Code];

  constructor(code: Code, data: ErrorData[Code]) {
    super(`${code} ${quoted(data)}`);
    this.code = code;
    this.data = data;
  }
}

/** Any value that a program passed, as text for an error. A bigint or a cycle has no JSON. */
export function quoted(value: unknown): string {
  try {
    return JSON.stringify(value) ?? String(value);
  } catch {
    return typeof value === 'bigint' ? `${value}n` : Object.prototype.toString.call(value);
  }
}

export function hasCode<Code extends ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is DemineError<Code> {
  return error instanceof DemineError && codes.includes(error.code);
}

/** Guards the options that callers without a type checker pass as strings. */
export function checkChoice<Choice extends string>(
  name: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined)
    throw new DemineError('bad-choice', { name, value: String(value), choices: [...choices] });
  return choice;
}
