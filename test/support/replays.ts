import fc from 'fast-check';
import { Game } from '../../src/core/game.ts';
import { cellAt } from '../../src/core/grid.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { applyEvent } from '../../src/core/replay.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';

/** A replay from rows and moves such as `open 1 2` or `undo`, a second apart unless they end in `@ms`. */
export function replayOf(rows, ...moves) {
  const layout = parseLayout(rows.replaceAll(' ', '\n'));
  let timeMs = -1000;
  const events = moves.map((move) => {
    const [words, at] = move.split(' @');
    const [action, row, column] = words.split(' ');
    timeMs = at ? Number(at) : timeMs + 1000;
    return row ? { timeMs, action, cell: cellAt(layout, Number(row), Number(column)) } : { timeMs, action };
  });
  return { layout, events };
}

/** Careless games on small boards, which take back each loss and go on. */
export const carelessGames = fc
  .tuple(
    fc.uniqueArray(fc.nat(11), { minLength: 1, maxLength: 4 }),
    fc.constantFrom(2, 3, 4, 6),
    fc.array(fc.tuple(fc.constantFrom('open', 'open', 'flag', 'chord', 'chord', 'undo'), fc.nat(11)), {
      minLength: 25,
      maxLength: 40,
    }),
  )
  .map(([mines, width, moves]) => {
    const layout = makeLayout({ width, height: 12 / width }, mines);
    const game = new Game(layout);
    const events = moves.map(([action, cell], index) => {
      const timeMs = index * 500;
      const event =
        action === 'undo' || game.status === 'lost' ? { timeMs, action: 'undo' } : { timeMs, action, cell };
      applyEvent(game, event);
      return event;
    });
    return { layout, events };
  });
