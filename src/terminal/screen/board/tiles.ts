// What each cell looks like, once hints, odds and the mouse have had their say.

import { faceOf } from '../../../core/face.ts';
import type { Game } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import { countUpTo } from '../../../core/numbers.ts';
import { FLAG, isOpen } from '../../../core/position.ts';
import type { Presentation } from '../../../messages/hint/index.ts';
import type { Analysis } from '../../../solver/analyse.ts';
import type { Look, Tile } from '../look/look.ts';

/** What is laid over the cells. */
export interface Overlay {
  readonly lit?: Pick<Presentation, 'clues' | 'safe' | 'mines'>;
  readonly odds?: Analysis;
  readonly pressed?: readonly Cell[];
}

/** `shade` is 0 or 1, as on a chessboard. */
export type TileSource = (cell: Cell, shade: number) => Tile;

/** The most risk for each step of the heat map but the last. They crowd where choices are made. */
const HEAT_STEPS = [0.1, 0.2, 0.35, 0.55, 0.75];

export function tilesOf(game: Game, look: Look, { lit, odds, pressed = [] }: Overlay): TileSource {
  const { cells } = game.position;
  const isWon = game.status === 'won';
  const mineTile = (cell: Cell): Tile => (cells[cell] === FLAG ? look.litFlag : look.mine);
  const special = new Map<Cell, Tile>();
  for (const cell of lit?.clues ?? []) special.set(cell, look.clues[cells[cell]]);
  for (const cell of lit?.mines ?? []) special.set(cell, mineTile(cell));
  for (const cell of lit?.safe ?? [])
    special.set(cell, cells[cell] === FLAG ? look.covered[0]['wrong-flag'] : look.safe);
  for (const cell of pressed) special.set(cell, look.pressed);

  const oddsTile = ({ safe, mines, probabilities }: Analysis, cell: Cell): Tile => {
    if (includesSorted(safe, cell)) return look.safe;
    if (includesSorted(mines, cell)) return look.mine;
    const step = HEAT_STEPS.findIndex((most) => probabilities[cell] <= most);
    return look.heat[step < 0 ? HEAT_STEPS.length : step];
  };

  return (cell, shade) => {
    const tile = special.size > 0 && special.get(cell);
    if (tile) return tile;
    if (odds && !isOpen(cells[cell]) && cells[cell] !== FLAG) return oddsTile(odds, cell);
    const face = faceOf(game, cell);
    return typeof face === 'number' ? look.numbers[face] : look.covered[shade][isWon ? 'flag' : face];
  };
}

/** A board that is hidden, as during a pause. */
export function blankTiles(look: Look): TileSource {
  return (_, shade) => look.covered[shade].hidden;
}

function includesSorted(cells: readonly Cell[], cell: Cell): boolean {
  return cells[countUpTo(cells.length, (index) => cells[index], cell) - 1] === cell;
}
