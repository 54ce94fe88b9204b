import type { Board } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { type Cell, centreOf } from '../../src/core/grid.ts';
import { copyPosition, type Position } from '../../src/core/position.ts';
import { generate } from '../../src/generator/generate.ts';
import type { Proof } from '../../src/solver/proof/proof.ts';
import { prove } from '../../src/solver/proof/prove.ts';
import { SkillFinder } from '../../src/solver/proof/skill-finder.ts';

export interface Moment {
  readonly position: Position;
  /** The player's last move. */
  readonly near: Cell;
  readonly proof: Proof;
}

/** The moments of seeded no-guess games at which single numbers run out. The player follows the hints, and never flags. */
export function* hardMoments(board: Board, games: number, seed = 'frames'): Generator<Moment> {
  for (let index = 0; index < games; index++) {
    const { layout } = generate({ ...board, mode: 'no-guess', seed, index });
    const game = new Game(layout);
    let near = layout.start ?? centreOf(board);
    game.play({ action: 'open', cell: near });
    while (game.status === 'playing') {
      const { safe } = new SkillFinder(game.position).provableWith('one-number');
      for (const cell of safe) game.play({ action: 'open', cell });
      near = safe.at(-1) ?? near;
      if (safe.length > 0) continue;
      const position = copyPosition(game.position);
      const proof = prove(position, { near });
      if (!proof) throw new Error(`Game ${index} of "${seed}" needs a guess`);
      yield { position, near, proof };
      near = proof.cell;
      game.play({ action: 'open', cell: near });
    }
  }
}
