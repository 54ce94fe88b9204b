import type { Cell, Size } from '../../../core/grid.ts';
import { cellLabelOf, percentLabel } from '../../../messages/figures.ts';
import type { Analysis } from '../../../solver/analyse.ts';
import { padToWidth } from '../../text-width.ts';
import type { App } from '../app.ts';
import type { Span } from '../drawing.ts';
import type { Tile } from '../look/look.ts';
import { type Paragraph, say } from '../panel.ts';

const FIGURE_WIDTH = 40;

/** The figure for one cell, and beside it how to read the heat map. */
export function describeOdds({ look, text }: App, odds: Analysis, size: Size, cell: Cell): Paragraph[] {
  const risk = odds.probabilities[cell];
  const figure = Number.isNaN(risk) ? text.odds.open : percentLabel(risk);
  const swatch = ({ glyph, style }: Tile): Span => ({ text: ` ${glyph} `, tone: style });
  const line = text.odds.risk(cellLabelOf(size, cell), figure);
  const key: Span[] = [
    { text: '0% ', tone: 'faint' },
    ...[look.safe, ...look.heat, look.mine].map(swatch),
    { text: ' 100%', tone: 'faint' },
  ];
  return [
    // Padded, so that the line stands still as the cursor moves.
    { groups: [[{ text: padToWidth(line, FIGURE_WIDTH), tone: 'strong' }], key] },
    ...say('faint', !odds.exact && text.odds.estimates),
  ];
}
