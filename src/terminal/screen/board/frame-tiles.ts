// A proof's frame on the board and under it.
import type { Cell } from '../../../core/grid.ts';
import { FLAG, isOpen, type Position } from '../../../core/position.ts';
import type { Language } from '../../../messages/language.ts';
import { describeFrame } from '../../../messages/proof/index.ts';
import {
  describeOutcome,
  piecesOf,
  placeLabel,
  walkthroughText,
} from '../../../messages/walkthrough/index.ts';
import { FRAME_ACTIONS, type FrameAction, type Keymap } from '../../../play/keys.ts';
import type { Walkthrough } from '../../../play/walkthrough.ts';
import { countLabel, type Mark, tintOf } from '../../../solver/proof/frames/marks.ts';
import { mainKey, type Shortcut } from '../bars.ts';
import type { Span } from '../drawing.ts';
import type { Look, Tile } from '../look/look.ts';
import type { Paragraph } from '../panel.ts';
import type { TileSource } from './tiles.ts';

/** Lays the frame's marks over other tiles. */
export function withFrame(
  tileAt: TileSource,
  { marks }: Pick<Walkthrough, 'marks'>,
  { cells }: Position,
  look: Look,
): TileSource {
  const clues = [...marks.values()].filter(({ kind }) => kind === 'clue');
  const clueTile = ({ needs, isBroken }: Mark & { kind: 'clue' }, cell: Cell): Tile => {
    const { glyph, style } = look.clues[cells[cell]];
    if (isBroken) return { glyph, style: look.mine.style, before: '!', after: '!' };
    if (needs === undefined) return { glyph, style };
    // Several numbers side by side have no room for both values.
    return clues.length > 1
      ? { before: look.glyphs.reduced, glyph: String(needs), style }
      : { before: glyph, glyph: look.glyphs.reduced, after: String(needs), style };
  };
  return (cell, shade) => {
    const mark = marks.get(cell);
    if (mark?.kind === 'clue') return clueTile(mark, cell);
    if (!mark || isOpen(cells[cell])) return tileAt(cell, shade);
    if (mark.kind === 'region') return { glyph: mark.region.label, style: look.regions[mark.tint] };
    const { glyph, style } = look[mark.kind];
    if (mark.isSupposed)
      return { before: '?', glyph, style: mark.isLit ? look.supposed : look.covered[shade].mine.style };
    if (mark.isLit) return { glyph, style };
    return cells[cell] === FLAG ? tileAt(cell, shade) : { glyph, style: look.covered[shade].mine.style };
  };
}

/** A line that names the place and gives each region's count, and then the sentence. */
export function frameParagraphs(walkthrough: Walkthrough, look: Look, language: Language): Paragraph[] {
  const { frame, isAtEnd } = walkthrough;
  const counts = frame.regions.map((region): Span[] => [
    { text: ` ${region.label} `, tone: look.regions[tintOf(region.label)] },
    { text: ` ${countLabel(region).replace('≥', '>=').replace('≤', '<=')}`, tone: 'text' },
  ]);
  const outcome: Span[][] = isAtEnd
    ? [[{ text: describeOutcome(walkthrough, language), tone: 'strong' }]]
    : [];
  const spansOf = (line: string): Span[] =>
    piecesOf(line).map(({ text, tint }) => ({
      text,
      tone: tint === undefined ? 'text' : look.regions[tint],
    }));
  return [
    { groups: [[{ text: placeLabel(walkthrough, language), tone: 'accent' }], ...counts, ...outcome] },
    { text: describeFrame(frame, language), tone: 'text', spansOf },
  ];
}

export function frameShortcuts<Action extends string>(
  walkthrough: Walkthrough,
  keys: Keymap<Action | FrameAction>,
  language: Language,
): Shortcut[] {
  return FRAME_ACTIONS.map((action) => ({
    key: mainKey(keys, action, language),
    label: walkthroughText[language].actions[action],
    onClick: () => walkthrough.act(action),
    isVital: action === 'next-frame',
  }));
}
