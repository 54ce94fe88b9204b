import type { Board } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { centreOf, neighboursOf } from '../../src/core/grid.ts';
import { isOpen } from '../../src/core/position.ts';
import { positionRows } from '../../src/formats/text/symbols.ts';
import { generate } from '../../src/generator/generate.ts';
import { createDice } from './dice.ts';

/** The rows of a game of which about `share` is played, with some flags, and its mines shown if it `isLost`. */
export function playedRows(board: Board, seed: string, share: number, isLost = false): string[] {
  const dice = createDice(seed);
  const { layout } = generate({ ...board, seed, mode: 'opening' });
  const game = new Game(layout);
  game.start(centreOf(board));
  const frontier = (): number[] =>
    [...game.position.cells.keys()].filter(
      (cell) =>
        !isOpen(game.position.cells[cell]) &&
        neighboursOf(board, cell).some((next) => isOpen(game.position.cells[next])),
    );
  while (game.opened < share * (game.opened + game.safeLeft)) {
    const safe = frontier().filter((cell) => !layout.mineAt[cell]);
    if (safe.length === 0) break;
    for (const cell of safe) if (dice.chance(0.4) && game.safeLeft > 3) game.play({ action: 'open', cell });
    if (game.safeLeft <= 3) break;
  }
  const flags = new Set(frontier().filter((cell) => layout.mineAt[cell] && dice.chance(0.5)));
  const symbolOf = (symbol: string, cell: number): string =>
    flags.has(cell) ? 'F' : isLost && layout.mineAt[cell] ? '*' : symbol;
  return positionRows(game.position).map((row, y) =>
    [...row].map((symbol, x) => symbolOf(symbol, y * board.width + x)).join(''),
  );
}
