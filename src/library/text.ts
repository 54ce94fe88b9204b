// Layouts and positions to and from text, as the library shows them.
import type { Layout } from '../core/layout.ts';
import type { PartialPosition } from '../core/partial.ts';
import type { Position } from '../core/position.ts';
import { positionOf, readContents } from '../formats/content.ts';
import * as boardText from '../formats/text/board-text.ts';
import { type BoardRecord, type PartialRecord, toRecord as toUnchecked } from '../formats/text/record.ts';
import * as shareCode from '../formats/text/share-code.ts';
import { checkLanguage, type Language } from '../messages/language.ts';
import { describeNotes } from '../messages/reading/index.ts';
import { aLayout, anObject, aPosition, aText, someOptions } from './guards.ts';

export interface ParsedPosition {
  readonly position: PartialPosition;
  /** How the text was read, wherever it could have been meant in another way. Show them to its writer. */
  readonly notes: readonly string[];
}

/** Reads a layout from a grid of `*` and `.`, or from a JSON record. */
export function parseLayout(text: string): Layout {
  return boardText.parseLayout(aText('text', text));
}

/** Reads one whole position from a grid or a JSON record. `mines` gives the total, or overrides the text's own. */
export function parsePosition(text: string, mines?: number): Position {
  return boardText.parsePosition(aText('text', text), mines);
}

/** Reads every position in a text as people post them. One without a total has `mines: null`. */
export function parsePositions(
  text: string,
  options: { readonly language?: Language } = {},
): ParsedPosition[] {
  const language = checkLanguage(someOptions(options).language ?? 'en');
  const bytes = new TextEncoder().encode(aText('text', text));
  return Array.from(readContents(bytes, '', { prefer: 'position', allowNoTotal: true }), (content) => ({
    position: positionOf(content),
    notes: describeNotes(content.notes ?? [], language),
  }));
}

/** Reads a share code, or a link with one after its `#`. */
export function parseShareCode(text: string): Layout {
  return shareCode.parseShareCode(aText('text', text));
}

/** A layout as a grid of `*` and `.`, under its start cell if it has one. */
export function formatLayout(layout: Layout): string {
  return boardText.formatLayout(aLayout(layout));
}

/** A position as a grid of digits, `.` and `F`, under its mine total. */
export function formatPosition(position: PartialPosition): string {
  return boardText.formatPosition(aPosition(position));
}

/** A short URL-safe text that holds a layout's size, mines and start cell. */
export function formatShareCode(layout: Layout): string {
  return shareCode.formatShareCode(aLayout(layout));
}

/** The JSON record of a layout or a position. */
export function toRecord(source: Layout | Position): BoardRecord;
export function toRecord(source: Layout | PartialPosition): BoardRecord | PartialRecord;
// The first form again, because `layouts.map(toRecord)` is typed by the last.
export function toRecord(source: Layout | Position): BoardRecord;
export function toRecord(source: Layout | PartialPosition): BoardRecord | PartialRecord {
  const checked = anObject('source', source);
  return toUnchecked('cells' in checked ? aPosition(checked) : aLayout(checked));
}
