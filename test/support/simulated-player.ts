// Players whose weakness is known, for the coach to find. They play real boards, and only the waits are made up.
import { LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { createRandom } from '../../src/core/random.ts';
import { generate } from '../../src/generator/generate.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { SkillFinder } from '../../src/solver/proof/skill-finder.ts';

const BOARD = { ...LEVELS.intermediate, mines: 55 };

/** The cells of a won game, each with its skill. The player takes what is hardest now and then, and is always lucky. */
export function playedGame(seed) {
  const random = createRandom(seed);
  const { layout } = generate({ ...BOARD, mode: 'opening', seed, start: 136 });
  const game = new Game(layout);
  const moves = [{ cell: layout.start, skill: 'opening' }];
  game.play({ action: 'open', cell: layout.start });
  while (game.status === 'playing') {
    const analysis = analyse(game.position);
    const finder = new SkillFinder(game.position, { analysis: () => analysis });
    const plain = finder.provableWith('one-number').safe;
    const harder = analysis.safe.filter((cell) => !plain.includes(cell));
    const lucky = () =>
      [...layout.mineAt.keys()].filter((cell) => !layout.mineAt[cell] && game.position.cells[cell] > 8);
    const cells =
      [random.below(3) === 0 ? harder : plain, analysis.safe].find(({ length }) => length > 0) ?? lucky();
    const cell = cells[random.below(cells.length)];
    moves.push({ cell, skill: analysis.safe.length > 0 ? finder.skillOf(cell) : 'guess' });
    game.play({ action: 'open', cell });
  }
  return { layout, moves };
}

/** Waits as people's are: skewed, different from game to game, and with a rare long distraction. */
export function waitsOf({ moves }, random, slowness = () => 1) {
  const unit = () => (random.below(1_000_000) + 0.5) / 1_000_000;
  const noise = (spread) =>
    Math.exp(spread * Math.sqrt(-2 * Math.log(unit())) * Math.cos(2 * Math.PI * unit()));
  const paceMs = 500 * noise(0.25);
  const distraction = () => (random.below(300) === 0 ? 5000 : 0);
  return moves.map(({ skill }, index) =>
    index === 0 ? 0 : Math.round(paceMs * slowness(skill) * noise(0.5)) + distraction(),
  );
}

export function replayOf({ layout, moves }, waits, startedAt = Date.UTC(2026, 0, 1)) {
  let timeMs = 0;
  const events = moves.map(({ cell }, index) => {
    timeMs += waits[index];
    return { timeMs, action: 'open', cell };
  });
  return { layout, events, mode: 'opening', startedAt };
}
