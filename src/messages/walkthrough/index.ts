// What goes round a frame's sentence, wherever a proof is stepped through.
import type { Cell, Size } from '../../core/grid.ts';
import type { Frame } from '../../solver/proof/frames/frame.ts';
import { tintOf } from '../../solver/proof/frames/marks.ts';
import type { Skill } from '../../solver/proof/skill.ts';
import { cellLabelOf } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { describeFrameAloud } from '../proof/index.ts';
import { skillText } from '../skill/index.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const walkthroughText: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** Where a walkthrough stands. */
export interface Place {
  readonly frame: Frame;
  readonly index: number;
  readonly frames: readonly Frame[];
  readonly cell: Cell;
  readonly skill: Skill;
  readonly size: Size;
}

/** A piece of a sentence: words, or a region's letter with its tint. */
export interface Piece {
  readonly text: string;
  readonly tint?: number;
}

/** `Chain (2/5)` */
export function placeLabel({ index, frames, skill }: Place, language: Language): string {
  return `${skillText[language][skill].name} (${index + 1}/${frames.length})`;
}

/** What the whole proof comes to. */
export function describeOutcome({ frames, cell, size }: Place, language: Language): string {
  const text = walkthroughText[language];
  const last = frames[frames.length - 1];
  if (last.supposing.length > 0) return text.wouldBeMine(cellLabelOf(size, cell));
  return (last.safe.includes(cell) ? text.isSafe : text.isMine)(cellLabelOf(size, cell));
}

/** All that a screen reader is told of a frame. */
export function describePlaceAloud(place: Place, language: Language): string {
  const { frame, index, frames, size } = place;
  return walkthroughText[language].aloud(index + 1, frames.length, describeFrameAloud(frame, size, language));
}

/** Splits a frame's sentence, or a line of it, at its regions' letters. */
export function piecesOf(text: string): Piece[] {
  return text
    .split(/\b([A-Z])\b/)
    .map((piece, index) => (index % 2 ? { text: piece, tint: tintOf(piece) } : { text: piece }));
}
