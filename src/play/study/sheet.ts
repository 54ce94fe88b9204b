// All that has been entered on the analysis board, and what typing into each of its fields makes of it.
import { parseDensity } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import { MAX_SIDE } from '../../core/grid.ts';
import { ASSUMED_DENSITY, type PartialPosition } from '../../core/partial.ts';
import { formatPosition, parsePosition, parseReading } from '../../formats/text/board-text.ts';
import { foldTyping } from '../../formats/text/decode.ts';
import type { ReadingNote } from '../../formats/text/notes.ts';
import { resized } from './edits.ts';

export type FieldName = 'width' | 'height' | 'mines' | 'density' | 'text';

export interface StudySheet {
  readonly position: PartialPosition;
  /** The share of mines that the odds suppose, where they have no total to go by. */
  readonly density: number;
  /** How the position was read, if it came as text. */
  readonly notes?: readonly ReadingNote[];
  readonly draft?: Draft;
}

/** A field as it was typed. With a fault, the rest of the sheet is as it was before. */
export interface Draft {
  readonly field: FieldName;
  readonly value: string;
  readonly fault?: DemineError;
}

/** A sheet as plain data. `typed` is the text box, where it differs from the position's own `text`. */
export interface Memory {
  readonly text: string;
  readonly density: string;
  readonly typed?: string;
  readonly notes?: readonly ReadingNote[];
}

/** A 1-2-1 to look at, so that the board explains itself. */
const EXAMPLE = `mines: 10
.........
.........
.........
.........
.21212...
.1000111.
11000001.
00000012.
0000001..`;

/** A text box with more cells than this would hold up every stroke of the brush. */
const MOST_CELLS_AS_TEXT = 40_000;

export function textOf({ position, density, draft }: StudySheet, field: FieldName): string {
  if (draft?.field === field) return draft.value;
  if (field === 'text') return position.cells.length > MOST_CELLS_AS_TEXT ? '' : formatPosition(position);
  return String(field === 'density' ? Number((density * 100).toFixed(2)) : (position[field] ?? ''));
}

export function memoryOf({ position, density, notes, draft }: StudySheet): Memory {
  return {
    text: formatPosition(position),
    density: textOf({ position, density }, 'density'),
    typed: draft?.field === 'text' ? draft.value : undefined,
    notes,
  };
}

/** The example, where there is nothing to recall. */
export function recalled(memory: unknown): StudySheet {
  const { text, density, typed, notes } = (memory ?? {}) as Partial<Memory>;
  const example = { position: parsePosition(EXAMPLE), density: ASSUMED_DENSITY };
  if (typeof text !== 'string' || typeof density !== 'string') return example;
  const sheet = typedInto(typedInto(example, 'density', density), 'text', text);
  return typeof typed === 'string' ? typedInto(sheet, 'text', typed) : { ...sheet, notes };
}

/** `sheet` is the one from before the first key, so that a width of 3 on the way to 30 cuts nothing off. */
export function typedInto(sheet: StudySheet, field: FieldName, value: string): StudySheet {
  const { position, density } = sheet;
  try {
    return { position, density, ...changeFor(position, field, value), draft: { field, value } };
  } catch (fault) {
    if (!(fault instanceof DemineError)) throw fault;
    return { position, density, draft: { field, value, fault } };
  }
}

function changeFor(position: PartialPosition, field: FieldName, value: string): Partial<StudySheet> {
  if (field === 'text') return parseReading(value, { allowNoTotal: true });
  const typed = foldTyping(value).trim();
  if (field === 'density') return { density: parseDensity(typed.replace(/%?$/, '%')) };
  const isWhole = /^\d{1,7}$/.test(typed);
  if (field === 'mines') {
    // A total that is too large is kept, since the size may be typed next.
    if (isWhole || typed === '') return { position: { ...position, mines: isWhole ? Number(typed) : null } };
    const { width, height, cells } = position;
    throw new DemineError('bad-mines', { width, height, value, most: cells.length - 1 });
  }
  if (!isWhole) throw new DemineError('bad-side', { side: field, value, most: MAX_SIDE });
  return { position: resized(position, { ...position, [field]: Number(typed) }) };
}
